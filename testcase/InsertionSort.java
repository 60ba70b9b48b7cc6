/*2*/
// An array in a field, and a call as a statement.
class InsertionSort {
  public static void main(String[] args) {
    Deck deck = new Deck();
    deck.deal(8);
    deck.sort();
    for (int i = 0; i < deck.cards.length; i = i + 1) System.out.println(deck.cards[i]);
  }
}
class Deck {
  int[] cards;

  public int deal(int count) {
    cards = new int[count];
    for (int i = 0; i < count; i = i + 1) cards[i] = (i * 37 + 11) % 23;
    return count;
  }

  public int sort() {
    int moves = 0;
    for (int i = 1; i < cards.length; i = i + 1) {
      int card = cards[i];
      int j = i;
      while (j > 0 && cards[j - 1] > card) {
        cards[j] = cards[j - 1];
        j = j - 1;
        moves = moves + 1;
      }
      cards[j] = card;
    }
    return moves;
  }
}
