// Every conversion and operator, on values that javac cannot fold.
class Numbers {
  static void show(String label, int i, long l, char c, float f, double d) {
    System.out.println(label + " " + i + " " + l + " " + (int) c + " " + f + " " + d);
  }

  public static void main(String[] args) {
    int[] ints = {0, 1, -1, 7, -7, 31, 32, 65536, 16777217, Integer.MAX_VALUE, Integer.MIN_VALUE};
    long[] longs = {0, -1, 3, 63, 64, 1L << 40, 9007199791611905L, Long.MAX_VALUE, Long.MIN_VALUE};
    double[] reals = {0.0, -0.0, 0.1, -2.5, 65536.9, 3e9, -1e19, 1e300, 1e-320, 1 / 0.0, 0 / 0.0};
    for (int n = 0; n < ints.length; n++) {
      int a = ints[n];
      show("int", -a, a, (char) a, a, a);
      show("unary", Math.abs(a), ~a, (char) (a + 'a'), +a, Math.sqrt(a));
      for (int m = 0; m < ints.length; m++) {
        int b = ints[m];
        System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + (a & b | a ^ ~b));
        System.out.println((a << b) + " " + (a >> b) + " " + (a >>> b) + " " + (a < b ^ a >= -b));
        if (b != 0) System.out.println(a / b + " " + a % b + " " + a / (b / (b % 2 + 2) | 1));
      }
    }
    for (int n = 0; n < longs.length; n++) {
      long a = longs[n];
      show("long", (int) a, -a, (char) a, a, a);
      for (int m = 0; m < longs.length; m++) {
        long b = longs[m];
        show("mixed", 1 << b, a * b + Math.abs(a) - Math.max(a, b), 'x', a + 1f, b + 0.5);
        System.out.println((a << b) + " " + (a >> b) + " " + (a >>> b) + " " + (a == (float) b));
        if (b != 0) System.out.println(a / b + " " + a % b);
      }
    }
    for (int n = 0; n < reals.length; n++) {
      double a = reals[n];
      float x = (float) a;
      show("double", (int) a, (long) a, (char) a, -x, Math.sqrt(a));
      show("float", (int) x, (long) x, (char) x, Math.abs(x), x);
      for (int m = 0; m < reals.length; m++) {
        double b = reals[m];
        float y = (float) b;
        System.out.println(a + b + " " + a * b + " " + a / b + " " + a % b + " " + (a <= b));
        System.out.println(x - y + " " + x * y + " " + x / y + " " + x % y + " " + (x != y));
        System.out.println(Math.min(a, b) + " " + Math.max(a, b) + " " + Math.max(x, y));
      }
    }
    int i = 7; long l = 7; char c = 65535; float f = 16777216; double d = 0.1;
    i *= 1.5; l -= 0.5f; c += 2; f++; d--;
    show("compound", i, l, c, f, d);
    i <<= 33L; l >>>= -1; c -= 3; f /= 3; d %= 0.25;
    show("compound", i, l, c, f, d);
    i = Integer.MAX_VALUE; c >>>= 1; c++; i++; l += 1e30; f += 1e-9;
    show("compound", i, l, c--, f, d);
    boolean yes = i < 0;
    yes &= l > 0; yes ^= true; yes |= false;
    System.out.println(yes + " " + (yes ? 1 : 'a') + (yes ? i : 'a') + (yes ? 1.0 : 2));
  }
}
