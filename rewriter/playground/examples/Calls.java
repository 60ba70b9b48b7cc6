/*2*/
// Two values outlive the call. With
// k = 1, one must wait in a slot, which
// shared memory loses at a call.
class Calls {
  public static void main(String[] args) {
    Doubler doubler;
    int a;
    int b;
    int c;
    doubler = new Doubler();
    a = 2;
    b = a + 3;
    c = doubler.twice(b);
    System.out.println(a + b + c);
  }
}
class Doubler {
  public int twice(int n) {
    int result;
    result = n + n;
    return result;
  }
}
