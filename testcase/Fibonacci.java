/*2*/
// Values that rotate through copies, round after round.
class Fibonacci {
  public static void main(String[] args) {
    int a;
    int b;
    int next;
    int limit;
    boolean more;
    a = 0;
    b = 1;
    limit = 100;
    more = true;
    while (more) {
      System.out.println(b);
      next = a + b;
      a = b;
      b = next;
      more = b <= limit;
    }
  }
}
