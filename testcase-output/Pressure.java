/*4*/
import static a5.Memory.*;
// One basic block that holds five values at once.
class Pressure {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    Object r3;
    Object r4;
    alloca(1);
    r1 = 2;
    r2 = ((int) r1) + ((int) r1);
    r3 = ((int) r1) * ((int) r2);
    r4 = ((int) r2) + ((int) r3);
    store(0,((int) r3) * ((int) r4));
    r4 = ((int) load(0)) + ((int) r4);
    r3 = ((int) r4) - ((int) r3);
    r2 = ((int) r3) * ((int) r2);
    r1 = ((int) r2) + ((int) r1);
    System.out.println(((int)r1));
  }
}
