// friendTJ and friendTJMem: one grammar for source and target.
//
// It is LL(1) but for the dangling else, because ANTLR's Python runtime is slow at anything
// more. So it takes a little too much: the builders settle precedence and refuse the excess,
// and the checker says which forms belong to a target only.
// After a change, run scripts/generate-parser.
grammar FriendTJ;

program          : importStatic* (classDeclaration | ';')* EOF ;
importStatic     : 'import' 'static' ID '.' ID '.' '*' ';' ;
classDeclaration : modifier* 'class' ID ('extends' ID)? '{' (member | ';')* '}' ;
modifier         : ACCESS | 'static' | 'final' | '@' ID ;

// A constructor, a method or fields.
member    : modifier* typeName (method | ID (method | dimensions? initial? (',' declarator)* ';')) ;
method    : '(' (parameter (',' parameter)*)? ')' dimensions? '{' statement* '}' ;
parameter : 'final'? typeName ID dimensions? ;

typeName     : (PRIMITIVE | 'void' | ID ('.' ID)*) dimensions? ;
dimensions   : ('[' ']')+ ;
declarator   : ID dimensions? initial? ;
initial      : '=' (expression | arrayLiteral) ;
arrayLiteral : '{' (expression | arrayLiteral)? (',' (expression | arrayLiteral)?)* '}' ;

statement
    : simple? ';'
    | '{' statement* '}'
    | 'if' '(' expression ')' statement ('else' statement)?
    | 'while' '(' expression ')' statement
    | 'do' statement 'while' '(' expression ')' ';'
    | 'for' '(' simple? ';' expression? ';' simple? ')' statement
    | 'return' expression? ';'
    | ('break' | 'continue') ';'
    ;

// A declaration; or assignments, steps and calls, with the commas of a `for`.
simple
    : (ID | SELF | LITERAL | creation | '(' expression ')') arguments? suffix*
      ( declarator (',' declarator)*
      | (('=' | COMPOUND) expression | STEP)? (',' simple)? )
    | (PRIMITIVE dimensions? | 'final' typeName) declarator (',' declarator)*
    | STEP operand (',' simple)?
    ;

expression
    : (operand | signed)
      ( (INFIX | '*' | SIGN | '=' | COMPOUND | '?' expression ':') (operand | signed)
      | 'instanceof' typeName )*
    ;

// Apart from operand, so that `(a) - b` is never a cast.
signed : (SIGN | STEP) (operand | signed) ;

operand
    : (ID | SELF | LITERAL | creation) arguments? suffix* STEP?
    | '(' ( PRIMITIVE dimensions? ')' (operand | signed)
          | expression ')' (operand | suffix* STEP?) )
    | NOT (operand | signed)
    ;

// What follows `new A`, and the brackets of the type `A[]`, are arguments and suffixes.
creation  : 'new' (PRIMITIVE | ID) ;
suffix    : '.' ID arguments? | '[' expression? ']' arrayLiteral? ;
arguments : '(' (expression (',' expression)*)? ')' ;

ACCESS    : 'public' | 'protected' | 'private' ;
PRIMITIVE : 'boolean' | 'char' | 'int' | 'long' | 'float' | 'double' ;
SELF      : 'this' | 'super' ;
STEP      : '++' | '--' ;
SIGN      : '+' | '-' ;
NOT       : '!' | '~' ;
INFIX     : '||' | '&&' | [|^&<>/%] | [=!<>] '=' | '<<' | '>>' | '>>>' ;
COMPOUND  : ([-+*/%&|^] | '<<' | '>>' | '>>>') '=' ;

// This takes too much as well, so that literals.py can say what is wrong with `09` or `'ab'`.
LITERAL
    : 'true' | 'false' | 'null'
    | '0' [xX] [0-9a-fA-F_.]* ([pP] [-+])? [0-9a-zA-Z_]*
    | ([0-9] [0-9_]* ('.' [0-9_]*)? | '.' [0-9] [0-9_]*) ([eE] [-+] [0-9])? [0-9a-zA-Z_]*
    | '"' (~["\\\r\n] | ESCAPE)* '"'?
    | '\'' (~['\\\r\n] | ESCAPE)* '\''?
    ;

// The rest of Java is cut into tokens too, so that an error can name the construct.
FOREIGN
    : 'abstract' | 'assert' | 'byte' | 'case' | 'catch' | 'const' | 'default' | 'enum' | 'finally'
    | 'goto' | 'implements' | 'interface' | 'native' | 'package' | 'short' | 'strictfp' | 'switch'
    | 'synchronized' | 'throw' | 'throws' | 'transient' | 'try' | 'volatile' | '_'
    | '->' | '::' | '...' | '"""' .*? '"""'
    ;

ID : LETTER (LETTER | [0-9])* ;

SPACE        : [ \t\f\r\n]+ -> channel(HIDDEN) ;
COMMENT      : ('//' ~[\r\n]* | '/*' .*? '*/') -> channel(HIDDEN) ;
OPEN_COMMENT : '/*' ;
OTHER        : . ;

fragment ESCAPE : '\\' ~[\r\n] ;
// tokens.py refuses the characters beyond ASCII that Java does not take for letters.
fragment LETTER : [a-zA-Z_$\u0080-\u{10FFFF}] ;
