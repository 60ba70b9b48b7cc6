/*3*/
// Repeated squaring, with a `for` and a bare `if` body.
class Power {
  public static void main(String[] args) {
    int result = 1;
    int base = 3;
    for (int exponent = 13; exponent > 0; exponent = exponent / 2) {
      if ((exponent & 1) == 1) result = result * base;
      base = base * base;
    }
    System.out.println(result);
  }
}
