/*2*/
import static a5.Memory.*;
// A register holds a box, so `c += shift` must say that its result is a char.
public class Caesar {
    static String rotate(String text, int shift) {
        Object r1;
        Object r2;
        alloca(1);
        store(0,"");
        for (r1 = 0; ((int) r1) < text.length(); r1 = ((int) r1) + 1) {
            r2 = text.charAt(((int) r1));
            if (((char) r2) >= 'a' && ((char) r2) <= 'z') {
                r2 = (char) (((char) r2) + shift);
                if (((char) r2) > 'z') r2 = (char) (((char) r2) - 26);
            }
            store(0,((String) load(0)) + ((char) r2));
        }
        return ((String)load(0));
    }

    public static void main(String[] args) {
        Object r1;
        Object r2;
        alloca(0);
        r1 = rotate("veni, vidi, vici", 7);
        System.out.println(((String)r1));
        System.out.println(rotate(((String) r1), 19));
    }
}
