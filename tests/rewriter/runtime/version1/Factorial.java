/*1*/
import static a5.Memory.*;
// Recursion. Only the parameter is needed after the call, so one register is enough.
class Factorial {
  public static void main(String[] args) {
    Object r1;
    alloca(1);
    store(0,new Product());
    r1 = 10;
    r1 = ((Product)load(0)).upTo(((int) r1));
    System.out.println(((int)r1));
  }
}
class Product {
  public int upTo(int n) {
    Object r1;
    alloca(1);
    r1 = 1;
    store(0,((int) r1) <= n);
    if (((boolean) load(0))) {
      store(0,n - ((int) r1));
      r1 = new Product();
      r1 = ((Product)r1).upTo(((int) load(0)));
      r1 = ((int) r1) * n;
    }
    return ((int)r1);
  }
}
