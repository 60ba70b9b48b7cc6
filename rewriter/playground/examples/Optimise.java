/*1*/
// Tick -O: a constant needs no register.
class Optimise {
  public static void main(String[] args) {
    int step;
    int limit;
    int i;
    step = 7;
    limit = 30;
    i = 0;
    while (i < limit) {
      System.out.println(i);
      i = i + step;
    }
  }
}
