/*2*/
// An int that is assigned to a float is widened, even in an `Object` register.
class Average {
  public static void main(String[] args) {
    int sum;
    int count;
    float mean;
    sum = 22;
    count = 7;
    mean = sum;
    mean = mean / count;
    System.out.println(mean);
  }
}
