package a5;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/**
 * The slots of a friendTJMem program, written by `friendtj runtime`.
 *
 * Each call gets slots of its own from alloca. A program never says that it is done with them, so
 * each method has a stack of frames here, and the depth of the JVM's stack tells which are stale.
 */
public final class Memory {
    /** A program that reads this does not compile with a Memory that shares one array. */
    public static final int NEEDS_PER_CALL_MEMORY = 0;

    private static final StackWalker STACK =
            StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Map<String, ArrayDeque<Frame>> FRAMES = new HashMap<>();
    private static final Object[] NO_SLOTS = {};

    private static final class Frame {
        long depth;
        Object[] slots;
    }

    private Memory() {}

    public static void alloca(int size) {
        if (size == 0) {
            return;
        }
        Frame frame = new Frame();
        frame.depth = depth();
        frame.slots = new Object[size];
        ArrayDeque<Frame> frames = callersFrames();
        dropDeeperThan(frames, frame.depth - 1);
        frames.push(frame);
    }

    public static void store(int slot, Object value) {
        slots()[slot] = value;
    }

    public static Object load(int slot) {
        return slots()[slot];
    }

    private static Object[] slots() {
        ArrayDeque<Frame> frames = callersFrames();
        // Counting the stack is slow, and needed only once a method has several frames.
        if (frames.size() > 1) {
            dropDeeperThan(frames, depth() - 1);
        }
        return frames.isEmpty() ? NO_SLOTS : frames.peek().slots;
    }

    private static void dropDeeperThan(ArrayDeque<Frame> frames, long depth) {
        while (!frames.isEmpty() && frames.peek().depth > depth) {
            frames.pop();
        }
    }

    /** It includes this class's own calls: one more from slots() than from alloca(). */
    private static long depth() {
        return STACK.walk(calls -> calls.count());
    }

    private static ArrayDeque<Frame> callersFrames() {
        StackWalker.StackFrame caller = STACK.walk(
                calls -> calls.dropWhile(call -> call.getDeclaringClass() == Memory.class)
                        .findFirst().get());
        String method = caller.getClassName() + "." + caller.getMethodName() + caller.getDescriptor();
        return FRAMES.computeIfAbsent(method, name -> new ArrayDeque<>());
    }
}
