// Initialisation, constructors, hiding, dispatch and arrays of references.
class Classes {
  static int first = Log.count += 100;

  public static void main(String[] args) {
    System.out.println(Log.count + " " + Late.CONSTANT + " " + Log.count);
    Late.inherited = Log.count;
    System.out.println(Log.count + " " + Early.inherited + " " + Early.peek);
    Late.own = Log.count;
    System.out.println(Log.count + " " + Late.own + " " + Ping.a + " " + Pong.b);

    Base base = new Derived();
    Derived derived = (Derived) base;
    System.out.println(base.name + derived.name + base.who() + base.callSecret() + base.kind());
    System.out.println(derived.pick(base) + derived.pick(derived) + derived.pick('c') + derived.pick(1f));
    Base nobody = null;
    System.out.println(nobody.kind() + (nobody instanceof Base) + (Derived) nobody + new Last().n);

    Base[][] grid = new Derived[2][];
    grid[0] = new Derived[] {derived, null};
    Object any = grid;
    int[][][] cube = new int[2][3][];
    long[][] rows = {{1}, {}, null};
    System.out.println((any instanceof Object[]) + " " + (any instanceof Derived[][]) + (any instanceof Base[]));
    System.out.println(cube[1].length + " " + (cube[1][2] == null) + (cube[0] == cube[1]) + rows[0][0]);
    any = cube[0];
    System.out.println(((int[][]) any).length + " " + (any instanceof long[][]));
    grid[0][1] = new Base(1);
  }
}

class Log { static int count; }

class Early {
  static int inherited = Log.count++;
  static int peek = inherited + 1;
}

class Late extends Early {
  static final int CONSTANT = 5;
  static int own = Log.count *= 2;
}

class Ping { static int a = Pong.b + 1; }

class Pong { static int b = Ping.a + 10; }

class Base {
  String name = note("base field");

  Base() { this(0); note("Base()"); }
  Base(int n) { note("Base(int) sees " + who()); if (n == 0) return; note("late"); }

  static String note(String text) { System.out.println(text); return text; }
  static String kind() { return "B"; }
  private String secret() { return "base secret"; }
  String callSecret() { return secret() + this.secret(); }
  String who() { return "base"; }
}

class Derived extends Base {
  final int fixed = 4;
  int n = 3;
  String name = note("derived field");

  static String kind() { return "D"; }
  String secret() { return "derived secret"; }
  String who() { return super.who() + n + fixed + this.fixed + name + super.name; }
  String pick(Base other) { return "Base"; }
  String pick(Derived other) { return "Derived"; }
  String pick(long other) { return "long" + other; }
  String pick(double other) { return "double" + other; }
}

class Last extends Derived {}
