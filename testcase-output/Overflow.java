/*2*/
import static a5.Memory.*;
// Ints wrap at 32 bits, and division rounds towards zero.
class Overflow {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(1);
    r1 = 2147483647;
    store(0,((int) r1) + 1);
    r2 = -7;
    System.out.println(((int)load(0)));
    System.out.println(((int) load(0)) / -1);
    System.out.println(((int) r1) * ((int) r1));
    System.out.println(((int) r2) / 2);
    System.out.println(((int) r2) % 2);
  }
}
