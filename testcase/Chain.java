/*2*/
// A linked list: objects, fields and `null`.
class Chain {
  public static void main(String[] args) {
    Link head = null;
    for (int i = 1; i <= 5; i = i + 1) {
      Link link = new Link();
      link.value = i * i;
      link.next = head;
      head = link;
    }
    int sum = 0;
    for (Link at = head; at != null; at = at.next) sum = sum + at.value;
    System.out.println(sum);
  }
}
class Link {
  int value;
  Link next;
}
