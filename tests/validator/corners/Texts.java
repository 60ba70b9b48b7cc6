// Strings, their identity, and printing.
class Texts {
  static final String HELLO = "hel" + 'l' + "o";

  public static void main(String[] args) {
    String a = "hello", part = "hel", none = null;
    final String fixed = "hel";
    System.out.println((a == HELLO) + " " + (a == fixed + "lo") + " " + (a == part + "lo"));
    System.out.println((a + "" == a) + " " + a.equals(part + "lo") + a.equals(null) + a.equals(args));
    System.out.println(1 + 2 + part + 1 + 2 + 'c' + (char) ('c' + 1) + ('c' + 1) + none + null + 1f);
    none += 1.0;
    none += 'x' + 1 + "" + 2L + true;
    String[] words = {"a", null};
    words[1] += words[0] += "b";
    System.out.println(none + words[0] + words[1] + none.length() + none.charAt(2));

    Counter counter = new Counter();
    System.out.println("" + counter + counter.n + (" " + counter + counter.n) + new Silent());
    System.out.println(counter);
    System.out.println(new Silent());
    System.out.println(new Hashed());
    Object any = "text";
    any += "!";
    System.out.println(any instanceof String ? (String) any : "no");

    System.out.println(new char[] {'h', '\u00e9', '\''});
    System.out.println("\"); import os # {0} {} %s \\ \t\0 \ud83d\ude00".length());
    System.out.println("\"); import os # {0} {} %s \\ \t \ud83d\ude00 \ud83d x \ude00");
    System.out.print('\ud83d');
    System.out.print('\ude00');
    System.out.write(0xC3);
    System.out.write(0x1A9);
    System.out.flush();
    System.out.println();
  }
}

class Counter {
  int n;
  public String toString() { return "#" + ++n; }
}

class Silent {
  public String toString() { return null; }
}

class Hashed {
  public int hashCode() { return -255; }
}
