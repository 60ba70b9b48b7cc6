/*1*/
import static a5.Memory.*;
// Parameters are reassigned, and never allocated.
class Gcd {
  public static void main(String[] args) {
    Object r1;
    alloca(0);
    System.out.println(new Euclid().gcd(1071, 462));
  }
}
class Euclid {
  public int gcd(int a, int b) {
    Object r1;
    alloca(0);
    while (b != 0) {
      r1 = a % b;
      a = b;
      b = ((int) r1);
    }
    return a;
  }
}
