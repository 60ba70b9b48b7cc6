/*1*/
// Recursion. Only the parameter is needed after the call, so one register is enough.
class Factorial {
  public static void main(String[] args) {
    Product p;
    int n;
    p = new Product();
    n = 10;
    n = p.upTo(n);
    System.out.println(n);
  }
}
class Product {
  public int upTo(int n) {
    int result;
    int less;
    boolean more;
    Product next;
    result = 1;
    more = result <= n;
    if (more) {
      less = n - result;
      next = new Product();
      result = next.upTo(less);
      result = result * n;
    }
    return result;
  }
}
