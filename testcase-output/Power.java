/*3*/
import static a5.Memory.*;
// Repeated squaring, with a `for` and a bare `if` body.
class Power {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    Object r3;
    alloca(0);
    r1 = 1;
    r2 = 3;
    for (r3 = 13; ((int) r3) > 0; r3 = ((int) r3) / 2) {
      if ((((int) r3) & 1) == 1) r1 = ((int) r1) * ((int) r2);
      r2 = ((int) r2) * ((int) r2);
    }
    System.out.println(((int)r1));
  }
}
