// The order of evaluation, and jumps.
class Order {
  int value;
  Order next;
  static int count;

  static int say(int n) { System.out.print(n + " "); return n; }
  static int[] cells(int[] cells) { System.out.print("cells "); return cells; }
  Order self() { System.out.print("self "); return this; }
  int bump() { return ++value + count++; }

  public static void main(String[] args) {
    int[] a = {10, 20, 30, 40};
    int i = 0;
    a[i++] = i++;
    a[i] = i = 0;
    a[i] += a[i = 3] + i;
    i = i++ + ++i * i--;
    i += i += 2;
    System.out.println(a[0] + " " + a[1] + " " + a[2] + " " + a[3] + " " + i);
    System.out.println(cells(a)[say(1)]++ + " " + --cells(a)[say(1)] + (a[say(2)] *= say(3)));
    int[] b = a;
    b[(b = new int[9]).length - 8] = 5;
    System.out.println(a[1] + " " + b[1]);

    Order o = new Order(), p = o;
    o.self().value += o.bump();
    count += o.bump();
    System.out.println(o.value++ + " " + count-- + " " + (o.self().count = say(4)) + o.self().say(5));
    o.next = o = new Order();
    System.out.println((p.next == o) + " " + (o.next == null));
    boolean[] flags = new boolean[2];
    flags[0] |= say(0) > 0 && say(1) > 0 || say(2) > 0 | say(3) > 0;
    System.out.println(flags[0] + " " + flags[1]);

    for (int m = 0, n = 9; m < n; m++, n--) {
      if (m == 1) continue;
      int k = 0;
      do {
        if (++k == 2) continue;
        if (k == m) break;
        say(10 * m + k);
      } while (say(k) < 3);
      while (true) if (k-- < 0) break; else continue;
    }
    for (;;) if (say(i++) > 0) return;
  }
}
