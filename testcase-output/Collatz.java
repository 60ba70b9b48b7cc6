/*2*/
import static a5.Memory.*;
// A loop with a branch in it, in the course's grammar.
class Collatz {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(0);
    r1 = new Hailstone();
    r2 = 27;
    r1 = ((Hailstone)r1).steps(((int) r2));
    System.out.println(((int)r1));
  }
}
class Hailstone {
  public int steps(int n) {
    Object r1;
    Object r2;
    alloca(3);
    store(2,0);
    r1 = 1;
    store(1,2);
    r2 = n != ((int) r1);
    while (((boolean) r2)) {
      store(0,n / ((int) load(1)));
      r2 = ((int) load(0)) * ((int) load(1));
      r2 = ((int) r2) != n;
      if (((boolean) r2)) {
        r2 = n * ((int) load(1));
        n = ((int) r2) + n;
        n = n + ((int) r1);
      } else {
        n = ((int) load(0));
      }
      store(2,((int) load(2)) + ((int) r1));
      r2 = n != ((int) r1);
    }
    return ((int)load(2));
  }
}
