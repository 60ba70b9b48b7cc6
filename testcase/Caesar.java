/*2*/
// A register holds a box, so `c += shift` must say that its result is a char.
public class Caesar {
    static String rotate(String text, int shift) {
        String result = "";
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 'a' && c <= 'z') {
                c += shift;
                if (c > 'z') c -= 26;
            }
            result += c;
        }
        return result;
    }

    public static void main(String[] args) {
        String secret = rotate("veni, vidi, vici", 7);
        System.out.println(secret);
        System.out.println(rotate(secret, 19));
    }
}
