/*1*/
import static a5.Memory.*;
// An int that is assigned to a float is widened, even in an `Object` register.
class Average {
  public static void main(String[] args) {
    Object r1;
    alloca(1);
    r1 = 22;
    store(0,7);
    r1 = ((int) r1);
    r1 = ((Integer) r1).floatValue();
    r1 = ((float) r1) / ((int) load(0));
    System.out.println(((float)r1));
  }
}
