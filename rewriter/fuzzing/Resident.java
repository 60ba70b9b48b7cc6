package friendtj;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/**
 * Runs a main class again and again, each time with a fresh class loader, so with fresh statics.
 *
 * The arguments are two pipes, then the class and its own arguments. For each byte that arrives on
 * the first pipe it runs the class, and sends the exit status on the second. The standard streams
 * are the real ones, which the other side rewinds between runs. System.exit ends this JVM.
 */
public final class Resident {
    private static volatile int status;

    public static void main(String[] words) throws Exception {
        InputStream requests = new FileInputStream(words[0]);
        OutputStream statuses = new FileOutputStream(words[1]);
        List<URL> urls = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            urls.add(new File(entry).getAbsoluteFile().toURI().toURL());
        }
        Properties properties = System.getProperties();
        statuses.write(0); // ready
        while (requests.read() != -1) {
            System.setProperties((Properties) properties.clone());
            openStreams();
            ClassLoader parent = ClassLoader.getSystemClassLoader().getParent();
            try (URLClassLoader loader = new URLClassLoader(urls.toArray(new URL[0]), parent)) {
                run(loader, words[2], Arrays.copyOfRange(words, 3, words.length));
            }
            if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid()) System.exit(status);
            statuses.write(status);
        }
    }

    /** As a JVM sets them up, but closing one leaves its file open for the next run. */
    private static void openStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override public void close() {}
        }));
        System.setOut(printer(FileDescriptor.out));
        System.setErr(printer(FileDescriptor.err));
    }

    private static PrintStream printer(FileDescriptor file) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(file) {
            @Override public void close() {}
        }), true);
    }

    private static void run(ClassLoader loader, String name, String[] arguments) throws Exception {
        Thread main = new Thread("main") {
            @Override public void run() {
                try {
                    Method method = Class.forName(name, true, loader).getMethod("main", String[].class);
                    method.setAccessible(true);
                    method.invoke(null, (Object) arguments);
                } catch (Throwable thrown) {
                    status = 1;
                    System.err.print("Exception in thread \"main\" ");
                    boolean isWrapped = thrown instanceof InvocationTargetException;
                    (isWrapped ? thrown.getCause() : thrown).printStackTrace();
                }
            }
        };
        status = 0;
        main.setContextClassLoader(loader);
        main.start();
        // A JVM ends with the last thread that is no daemon.
        for (Thread thread = main; thread != null; thread = anotherThread()) thread.join();
    }

    private static Thread anotherThread() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) return thread;
        }
        return null;
    }
}
