import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

/**
 * A small allocator for generated programs in the course's scope: each local gets a slot of its
 * own, so it is right on frames. Its argument plants a fault, which shows on programs with a loop.
 */
public class SpillAll {
    static final Pattern DECLARATION = Pattern.compile("\\s*(?!return)(\\w+) (\\w+);\\s*");
    static final Pattern ASSIGNMENT = Pattern.compile("(\\s*)(\\w+) = (.*);\\s*");
    static final Pattern NAME = Pattern.compile("(?<![.\\w])[a-zA-Z]\\w*(?![\\w(])");
    static final StringBuilder OUTPUT = new StringBuilder(); // a second run would add to it

    public static void main(String[] args) throws Exception {
        String fault = args.length > 0 ? args[0] : "";
        String source = new String(System.in.readAllBytes());
        System.in.close();
        if (args.length > 1) {
            String process = ProcessHandle.current().pid() + "\n";
            Files.writeString(Path.of(args[1]), process, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
        boolean loops = source.contains("while");
        allocate(source, fault.equals("clobber") && loops ? 2 : Integer.MAX_VALUE);
        boolean isResident = new Throwable().getStackTrace().length > 1;
        switch (loops ? fault : "") {
            case "throw": throw new IllegalStateException("a loop, in " + source.length());
            case "give-up": System.exit(3);
            case "hang": while (true) System.err.println("still here");
            case "flood": while (true) System.out.println(source);
            case "only-resident": if (isResident) return; break;
            case "small-only-resident": if (isResident || source.contains("+")) return; break;
            default:
        }
        if (fault.equals("only-real") && !isResident && source.contains("println")) return;
        if (fault.equals("thread")) {
            new Thread(() -> System.out.print(OUTPUT)).start();
            return;
        }
        boolean isRaw = fault.equals("descriptor");
        try (PrintStream out = isRaw ? new PrintStream(new FileOutputStream(FileDescriptor.out)) : System.out) {
            out.print(OUTPUT);
        }
        if (fault.equals("exit")) System.exit(0);
    }

    static void allocate(String source, int mostSlots) {
        List<String> names = new ArrayList<>(), types = new ArrayList<>();
        boolean declaring = false;
        for (String line : source.split("\n")) {
            Matcher declaration = DECLARATION.matcher(line), assignment = ASSIGNMENT.matcher(line);
            if (declaration.matches()) {
                types.add(declaration.group(1));
                names.add(declaration.group(2));
                continue;
            }
            if (declaring) OUTPUT.append("    alloca(" + names.size() + ");\n");
            declaring = line.contains("public ");
            if (declaring || line.startsWith("class")) names.clear();
            if (names.isEmpty()) types.clear();
            boolean stores = assignment.matches() && names.contains(assignment.group(2));
            String code = NAME.matcher(stores ? assignment.group(3) : line).replaceAll(name -> {
                int slot = names.indexOf(name.group());
                return slot < 0 ? name.group() : "((" + types.get(slot) + ") load(" + slot % mostSlots + "))";
            });
            if (stores) {
                int index = names.indexOf(assignment.group(2)), slot = index % mostSlots;
                boolean widens = types.get(index).equals("float") && !code.matches(".*(float|\\.).*");
                code = assignment.group(1) + "store(" + slot + "," + code + ");";
                if (widens) code += " store(" + slot + ",((Integer) load(" + slot + ")).floatValue());";
            }
            OUTPUT.append(code).append(line.startsWith("/*") ? "\nimport static a5.Memory.*;\n" : "\n");
        }
    }
}
