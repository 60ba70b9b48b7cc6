/*2*/
import static a5.Memory.*;
// Floats have 32 bits, and print as Java prints them.
class Newton {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(1);
    store(0,2.0f);
    r1 = ((float) load(0));
    for (r2 = 0; ((int) r2) < 5; r2 = ((int) r2) + 1) {
      r1 = 0.5f * (((float) r1) + ((float) load(0)) / ((float) r1));
      System.out.println(((float)r1));
    }
    System.out.println(((float) r1) * 1e10f);
    System.out.println(-((float) r1) / 0);
  }
}
