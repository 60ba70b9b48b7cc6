/*0*/
// With no register at all, live ranges still share slots.
class AllInMemory {
  public static void main(String[] args) {
    int width;
    int height;
    int area;
    int twice;
    width = 6;
    height = 7;
    area = width * height;
    twice = area + area;
    System.out.println(twice);
  }
}
