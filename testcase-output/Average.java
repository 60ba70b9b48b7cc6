/*2*/
import static a5.Memory.*;
// An int that is assigned to a float is widened, even in an `Object` register.
class Average {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(0);
    r1 = 22;
    r2 = 7;
    r1 = ((int) r1);
    r1 = ((Integer) r1).floatValue();
    r1 = ((float) r1) / ((int) r2);
    System.out.println(((float)r1));
  }
}
