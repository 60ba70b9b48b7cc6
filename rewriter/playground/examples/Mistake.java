/*3*/
// The output below forgets that the loop
// comes round again. Can you mend it?
class Mistake {
  public static void main(String[] args) {
    int step;
    int i;
    int shown;
    step = 2;
    i = 0;
    while (i < 9) {
      i = i + step;
      shown = i * 10;
      System.out.println(shown);
    }
  }
}
