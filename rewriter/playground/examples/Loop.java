/*3*/
// Lower k, and see what goes to memory first:
// a use inside the loop costs more.
class Loop {
  public static void main(String[] args) {
    int bonus;
    int sum;
    int i;
    int square;
    bonus = 1000;
    sum = 0;
    i = 1;
    while (i <= 10) {
      square = i * i;
      sum = sum + square;
      i = i + 1;
    }
    System.out.println(sum + bonus);
  }
}
