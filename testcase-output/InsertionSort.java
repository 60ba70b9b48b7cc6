/*2*/
import static a5.Memory.*;
// An array in a field, and a call as a statement.
class InsertionSort {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(0);
    r1 = new Deck();
    ((Deck)r1).deal(8);
    ((Deck)r1).sort();
    for (r2 = 0; ((int) r2) < ((Deck)r1).cards.length; r2 = ((int) r2) + 1) System.out.println(((Deck)r1).cards[((int) r2)]);
  }
}
class Deck {
  int[] cards;

  public int deal(int count) {
    Object r1;
    Object r2;
    alloca(0);
    cards = new int[count];
    for (r1 = 0; ((int) r1) < count; r1 = ((int) r1) + 1) cards[((int) r1)] = (((int) r1) * 37 + 11) % 23;
    return count;
  }

  public int sort() {
    Object r1;
    Object r2;
    alloca(2);
    r1 = 0;
    for (store(1,1); ((int) load(1)) < cards.length; store(1,((int) load(1)) + 1)) {
      store(0,cards[((int) load(1))]);
      r2 = ((int) load(1));
      while (((int) r2) > 0 && cards[((int) r2) - 1] > ((int) load(0))) {
        cards[((int) r2)] = cards[((int) r2) - 1];
        r2 = ((int) r2) - 1;
        r1 = ((int) r1) + 1;
      }
      cards[((int) r2)] = ((int) load(0));
    }
    return ((int)r1);
  }
}
