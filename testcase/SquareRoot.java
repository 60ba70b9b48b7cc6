/*2*/
// Bisection, with a chain of `else if`.
class SquareRoot {
  public static void main(String[] args) {
    int n = 2027;
    int low = 0;
    int high = n;
    while (high - low > 1) {
      int middle = (low + high) / 2;
      if (middle * middle < n) low = middle;
      else if (middle * middle > n) high = middle;
      else {
        low = middle;
        high = middle;
      }
    }
    System.out.println(low);
  }
}
