/*2*/
import static a5.Memory.*;
// Bisection, with a chain of `else if`.
class SquareRoot {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(2);
    store(0,2027);
    r1 = 0;
    store(1,((int) load(0)));
    while (((int) load(1)) - ((int) r1) > 1) {
      r2 = (((int) r1) + ((int) load(1))) / 2;
      if (((int) r2) * ((int) r2) < ((int) load(0))) r1 = ((int) r2);
      else if (((int) r2) * ((int) r2) > ((int) load(0))) store(1,((int) r2));
      else {
        r1 = ((int) r2);
        store(1,((int) r2));
      }
    }
    System.out.println(((int)r1));
  }
}
