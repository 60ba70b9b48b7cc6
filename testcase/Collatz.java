/*2*/
// A loop with a branch in it, in the course's grammar.
class Collatz {
  public static void main(String[] args) {
    Hailstone h;
    int n;
    h = new Hailstone();
    n = 27;
    n = h.steps(n);
    System.out.println(n);
  }
}
class Hailstone {
  public int steps(int n) {
    int count;
    int one;
    int two;
    int half;
    int twice;
    boolean more;
    boolean odd;
    count = 0;
    one = 1;
    two = 2;
    more = n != one;
    while (more) {
      half = n / two;
      twice = half * two;
      odd = twice != n;
      if (odd) {
        twice = n * two;
        n = twice + n;
        n = n + one;
      } else {
        n = half;
      }
      count = count + one;
      more = n != one;
    }
    return count;
  }
}
