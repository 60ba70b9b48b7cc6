/*2*/
import static a5.Memory.*;
// The target must throw where the source throws, though nothing reads the quotient.
class DivideByZero {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(0);
    r1 = 9;
    r2 = ((int) r1) - ((int) r1);
    System.out.println(((int)r1));
    r1 = ((int) r1) / ((int) r2);
    System.out.println(((int)r2));
  }
}
