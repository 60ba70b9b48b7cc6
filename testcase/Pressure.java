/*4*/
// One basic block that holds five values at once.
class Pressure {
  public static void main(String[] args) {
    int a;
    int b;
    int c;
    int d;
    int e;
    a = 2;
    b = a + a;
    c = a * b;
    d = b + c;
    e = c * d;
    e = e + d;
    e = e - c;
    e = e * b;
    e = e + a;
    System.out.println(e);
  }
}
