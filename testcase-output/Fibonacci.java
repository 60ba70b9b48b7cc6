/*2*/
import static a5.Memory.*;
// Values that rotate through copies, round after round.
class Fibonacci {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(2);
    store(1,0);
    r1 = 1;
    store(0,100);
    r2 = true;
    while (((boolean) r2)) {
      System.out.println(((int)r1));
      r2 = ((int) load(1)) + ((int) r1);
      store(1,((int) r1));
      r1 = ((int) r2);
      r2 = ((int) r1) <= ((int) load(0));
    }
  }
}
