/*1*/
import static a5.Memory.*;
// The program's own `load` and `r1` must not hide the target's.
class Clashes {
  public static void main(String[] args) {
    Object r1;
    alloca(0);
    System.out.println(new Lorry().load(5));
  }
}
class Lorry {
  public int load(int r1) {
    Object r_1;
    alloca(1);
    store(0,r1 * 2);
    r_1 = r1 + 3;
    return ((int) a5.Memory.load(0)) * ((int) r_1);
  }
}
