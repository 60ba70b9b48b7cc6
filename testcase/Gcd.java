/*1*/
// Parameters are reassigned, and never allocated.
class Gcd {
  public static void main(String[] args) {
    System.out.println(new Euclid().gcd(1071, 462));
  }
}
class Euclid {
  public int gcd(int a, int b) {
    while (b != 0) {
      int rest = a % b;
      a = b;
      b = rest;
    }
    return a;
  }
}
