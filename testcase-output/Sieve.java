/*3*/
import static a5.Memory.*;
// A local array, in nested loops.
class Sieve {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    Object r3;
    alloca(1);
    r1 = new int[50];
    store(0,0);
    for (r2 = 2; ((int) r2) < ((int[])r1).length; r2 = ((int) r2) + 1) {
      if (((int[]) r1)[((int) r2)] == 0) {
        store(0,((int) load(0)) + 1);
        for (r3 = ((int) r2) * ((int) r2); ((int) r3) < ((int[])r1).length; r3 = ((int) r3) + ((int) r2))
          ((int[]) r1)[((int) r3)] = 1;
      }
    }
    System.out.println(((int)load(0)));
  }
}
