/*2*/
// Nothing reads `unused`, but it still needs a place that holds nothing live.
class DeadValue {
  public static void main(String[] args) {
    int a;
    int b;
    int unused;
    a = 8;
    b = 5;
    unused = a * b;
    a = a - b;
    System.out.println(a);
  }
}
