/*2*/
import static a5.Memory.*;
// The liveness exercise: each query asks for the variables that are live where it stands.
class Queries {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(1);
    r1 = 3;
    r2 = 4;
    /* PRINTLIVEVARIABLES */
    store(0,((int) r1) <= ((int) r2));
    if (((boolean) load(0))) {
      r1 = ((int) r1) * ((int) r1);
      /* PRINTLIVEVARIABLES */
    } else {
      /* PRINTLIVEVARIABLES */
      r1 = ((int) r2) * ((int) r2);
    }
    System.out.println(((int)r1));
  }
}
