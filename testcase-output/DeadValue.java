/*2*/
import static a5.Memory.*;
// Nothing reads `unused`, but it still needs a place that holds nothing live.
class DeadValue {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(1);
    r1 = 8;
    r2 = 5;
    store(0,((int) r1) * ((int) r2));
    r1 = ((int) r1) - ((int) r2);
    System.out.println(((int)r1));
  }
}
