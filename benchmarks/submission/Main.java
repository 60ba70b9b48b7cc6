import java.io.*;
import java.util.*;

/** Kempe's heuristic as a student might hand it in. It reads the generator's layout only. */
public class Main {
  static int k;

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String header = in.readLine();
    k = Integer.parseInt(header.substring(2, header.length() - 2));
    StringBuilder out = new StringBuilder(header).append("\nimport static a5.Memory.*;\n");
    List<String> body = new ArrayList<>();
    for (String line; (line = in.readLine()) != null; ) {
      if (line.startsWith("    ")) {
        body.add(line);
        continue;
      }
      if (!body.isEmpty()) new Method(body).print(out);
      body.clear();
      out.append(line).append('\n');
    }
    System.out.print(out);
  }
}

class Method {
  final Map<String, String> types = new LinkedHashMap<>();
  final List<List<String>> lines = new ArrayList<>();
  final Map<String, Integer> registers = new HashMap<>(), slots = new HashMap<>();

  Method(List<String> body) {
    for (String line : body) {
      String[] words = line.trim().split("[ ;]");
      if (words.length == 2 && !words[0].equals("return")) types.put(words[1], words[0]);
      else lines.add(tokens(line));
    }
    colour(interference(liveOut()));
  }

  static List<String> tokens(String line) {
    List<String> tokens = new ArrayList<>();
    for (StringTokenizer all = new StringTokenizer(line, " (),.;!", true); all.hasMoreTokens(); )
      tokens.add(all.nextToken());
    return tokens;
  }

  /** The index of the name that a line assigns, or -1. */
  static int assigned(List<String> line) {
    int equals = line.indexOf("=");
    return equals > 1 && line.get(equals - 1).equals(" ") ? equals - 2 : -1;
  }

  String def(int n) {
    int at = assigned(lines.get(n));
    return at >= 0 && types.containsKey(lines.get(n).get(at)) ? lines.get(n).get(at) : null;
  }

  List<List<Integer>> successors() {
    List<List<Integer>> next = new ArrayList<>();
    Deque<Integer> opened = new ArrayDeque<>();
    for (int n = 0; n < lines.size(); n++) {
      next.add(new ArrayList<>(List.of(n + 1)));
      if (lines.get(n).contains("}")) {
        int head = opened.pop();
        if (lines.get(head).contains("while")) next.get(n).set(0, head);
        if (lines.get(head).contains("else")) next.get(head).clear();
        next.get(head).add(n + 1);
      }
      if (lines.get(n).contains("{")) opened.push(n);
    }
    return next;
  }

  List<Set<String>> liveOut() {
    List<List<Integer>> next = successors();
    List<Set<String>> in = new ArrayList<>(), out = new ArrayList<>();
    for (int n = 0; n <= lines.size(); n++) {
      in.add(new HashSet<>());
      out.add(new HashSet<>());
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int n = lines.size() - 1; n >= 0; n--) {
        for (int later : next.get(n)) out.get(n).addAll(in.get(later));
        Set<String> live = new HashSet<>(out.get(n));
        live.remove(def(n));
        List<String> line = lines.get(n);
        for (String word : line.subList(assigned(line) + 1, line.size()))
          if (types.containsKey(word)) live.add(word);
        changed |= in.get(n).addAll(live);
      }
    }
    return out;
  }

  Map<String, Set<String>> interference(List<Set<String>> out) {
    Map<String, Set<String>> graph = new HashMap<>();
    for (String name : types.keySet()) graph.put(name, new HashSet<>());
    for (int n = 0; n < lines.size(); n++)
      for (String other : out.get(n))
        if (def(n) != null && !other.equals(def(n))) {
          graph.get(def(n)).add(other);
          graph.get(other).add(def(n));
        }
    return graph;
  }

  void colour(Map<String, Set<String>> graph) {
    List<String> remaining = new ArrayList<>(types.keySet());
    Deque<String> stack = new ArrayDeque<>();
    while (!remaining.isEmpty()) {
      String chosen = remaining.get(0);
      for (String name : remaining) {
        Set<String> neighbours = new HashSet<>(graph.get(name));
        neighbours.retainAll(remaining);
        if (neighbours.size() < Main.k) chosen = name;
      }
      remaining.remove(chosen);
      stack.push(chosen);
    }
    for (String name : stack) {
      Set<Integer> taken = new HashSet<>();
      for (String other : graph.get(name)) taken.add(registers.get(other));
      int register = 1;
      while (taken.contains(register)) register++;
      if (register <= Main.k) registers.put(name, register);
      else slots.put(name, slots.size());
    }
  }

  void print(StringBuilder out) {
    for (int n = 1; n <= Main.k; n++) out.append("    Object r").append(n).append(";\n");
    out.append("    alloca(").append(slots.size()).append(");\n");
    for (int n = 0; n < lines.size(); n++) {
      List<String> line = lines.get(n);
      int at = assigned(line);
      boolean stores = slots.containsKey(def(n));
      for (int i = 0; i < line.size(); i++) {
        String word = line.get(i);
        if (i == at && stores) {
          out.append("store(").append(slots.get(word)).append(',');
          i += 3;
        } else if (i == at && def(n) != null) out.append('r').append(registers.get(word));
        else if (types.containsKey(word)) read(out, word);
        else out.append(stores && word.equals(";") ? ");" : word);
      }
      out.append('\n');
    }
  }

  void read(StringBuilder out, String name) {
    out.append("((").append(types.get(name)).append(") ");
    if (slots.containsKey(name)) out.append("load(").append(slots.get(name)).append("))");
    else out.append('r').append(registers.get(name)).append(')');
  }
}
