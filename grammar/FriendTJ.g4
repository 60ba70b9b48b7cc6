// friendTJ and friendTJMem: one grammar for source and target.
//
// It is LL(1) but for the dangling else, because ANTLR's Python runtime is slow at anything
// more. So it takes a little too much: builder.py settles precedence and refuses the excess,
// and checker.py says which forms belong to a target only.
// After a change, run scripts/generate-parser.
grammar FriendTJ;

options { contextSuperClass = Context; }

@parser::header {
from grammar.context import Context
}

program          : importStatic* classDeclaration+ EOF ;
importStatic     : 'import' 'static' ID '.' ID '.' '*' ';' ;
classDeclaration : 'public'? 'class' ID ('extends' ID)? '{' (field | method)* '}' ;
field            : typeName ID ';' ;
method           : 'public' ('static' 'void' | typeName) ID
                   '(' (parameter (',' parameter)*)? ')' '{' statement* '}' ;
parameter        : typeName ID ;
typeName         : ('int' | 'boolean' | 'float' | ID) ('[' ']')? ;

statement
    : simple ';'
    | '{' statement* '}'
    | 'if' '(' expression ')' statement ('else' statement)?
    | 'while' '(' expression ')' statement
    | 'for' '(' simple? ';' expression? ';' simple? ')' statement
    | 'return' expression ';'
    ;

// A declaration, an assignment or a call.
simple
    : ID arguments? suffix* ('=' expression | ID ('=' expression)?)?
    | ('int' | 'boolean' | 'float') ('[' ']')? ID ('=' expression)?
    | ('this' | creation | '(' expression ')') suffix* ('=' expression)?
    ;

expression
    : (operand | negation)
      (('||' | '&&' | '&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%')
       (operand | negation))*
    ;

// Apart from operand, so that `(a) - b` is never a cast.
negation : '-' (operand | negation) ;

operand
    : ID arguments? suffix*
    | '(' ( ('int' | 'boolean' | 'float') ('[' ']')? ')' (operand | negation)
          | expression ')' (operand | suffix*) )
    | (INT | FLOAT | 'true' | 'false' | 'null')
    | '!' (operand | negation)
    | ('this' | creation) suffix*
    ;

creation  : 'new' (ID '(' ')' | 'int' '[' expression ']') ;
suffix    : '.' ID arguments? | '[' expression ']' ;
arguments : '(' (expression (',' expression)*)? ')' ;

// The rest of Java is cut into tokens too, so that an error can name the construct.
JAVA_KEYWORD
    : 'abstract' | 'assert' | 'break' | 'byte' | 'case' | 'catch' | 'char' | 'const' | 'continue'
    | 'default' | 'do' | 'double' | 'enum' | 'final' | 'finally' | 'goto' | 'implements'
    | 'instanceof' | 'interface' | 'long' | 'native' | 'package' | 'private' | 'protected'
    | 'short' | 'strictfp' | 'super' | 'switch' | 'synchronized' | 'throw' | 'throws'
    | 'transient' | 'try' | 'volatile' | '_'
    ;
JAVA_OPERATOR : '++' | '--' | [-+*/%&|^] '=' | '<<' | '>>' | '->' ;
JAVA_STRING   : '"' ~["\r\n]* '"' ;

INT         : '0' | [1-9] [0-9]* ;
FLOAT       : ([0-9]+ '.' [0-9]* | '.' [0-9]+) EXPONENT? [fF]? | [0-9]+ (EXPONENT [fF]? | [fF]) ;
JAVA_NUMBER : ([0-9]+ ('.' [0-9]*)? | '.' [0-9]+) ([eE] [-+] [0-9])? [0-9a-zA-Z_]* ;
ID          : LETTER (LETTER | [0-9])* ;

SPACE        : [ \t\f\r\n]+ -> channel(HIDDEN) ;
COMMENT      : ('//' ~[\r\n]* | '/*' .*? '*/') -> channel(HIDDEN) ;
OPEN_COMMENT : '/*' ;
OTHER        : . ;

fragment EXPONENT : [eE] [-+]? [0-9]+ ;
// tokens.py refuses the characters beyond ASCII that Java does not take for letters.
fragment LETTER   : [a-zA-Z_$\u0080-\u{10FFFF}] ;
