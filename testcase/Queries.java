/*2*/
// The liveness exercise: each query asks for the variables that are live where it stands.
class Queries {
  public static void main(String[] args) {
    int a;
    int b;
    int c;
    boolean less;
    a = 3;
    b = 4;
    /* PRINTLIVEVARIABLES */
    less = a <= b;
    if (less) {
      c = a * a;
      /* PRINTLIVEVARIABLES */
    } else {
      /* PRINTLIVEVARIABLES */
      c = b * b;
    }
    System.out.println(c);
  }
}
