import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles and runs many programs in one JVM, each with its own class loader.
 *
 * The arguments are folders with a compiled Memory class. Each input line is a program in Base64.
 * Each output line has, for each folder, what the program printed and then `!Name` of an exception;
 * or one `?` and javac's first error. With no folder to run on, a valid program gives an empty line.
 */
public class Batch {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

    public static void main(String[] args) throws Exception {
        FILES.setLocation(StandardLocation.CLASS_PATH, List.of(new File(args[0])));
        PrintStream out = System.out;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null; ) {
            String text = new String(Base64.getDecoder().decode(line), StandardCharsets.UTF_8);
            Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
            String error = compile(text, classes);
            List<String> results = new ArrayList<>();
            if (error != null) results.add("?" + error);
            for (int i = 1; error == null && i < args.length; i++) results.add(run(classes, args[i]));
            out.println(Base64.getEncoder().encodeToString(
                    String.join("\0", results).getBytes(StandardCharsets.UTF_8)));
        }
    }

    static String compile(String text, Map<String, ByteArrayOutputStream> classes) {
        JavaFileObject source = new SimpleJavaFileObject(URI.create("Program.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean ignoreErrors) { return text; }
            public boolean isNameCompatible(String name, Kind kind) { return !name.contains("-"); }
        };
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(FILES) {
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("Out.class"), kind) {
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, n -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "--limit-modules", "java.base");
        if (JAVAC.getTask(null, inMemory, found, options, null, List.of(source)).call()) return null;
        return found.getDiagnostics().stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR)
                .map(d -> d.getLineNumber() + ": " + d.getMessage(Locale.ROOT)).findFirst().orElse("");
    }

    static boolean isMain(Method method) {
        return method.getName().equals("main") && Modifier.isStatic(method.getModifiers())
                && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
    }

    static String run(Map<String, ByteArrayOutputStream> classes, String memory) throws Exception {
        ClassLoader loader = new java.net.URLClassLoader(new java.net.URL[] {Path.of(memory).toUri().toURL()}, null) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) return super.findClass(name);
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        for (String name : classes.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (!isMain(method)) continue;
                method.setAccessible(true);
                try {
                    method.invoke(null, (Object) new String[0]);
                } catch (InvocationTargetException thrown) {
                    System.out.println("!" + thrown.getCause().getClass().getSimpleName());
                }
            }
        }
        return printed.toString(StandardCharsets.UTF_8);
    }
}
