/** The yardstick: a JVM that only copies standard input to standard output. */
public class Copy {
    public static void main(String[] args) throws java.io.IOException {
        System.in.transferTo(System.out);
    }
}
