/*2*/
// The target must throw where the source throws, though nothing reads the quotient.
class DivideByZero {
  public static void main(String[] args) {
    int a;
    int zero;
    int quotient;
    a = 9;
    zero = a - a;
    System.out.println(a);
    quotient = a / zero;
    System.out.println(zero);
  }
}
