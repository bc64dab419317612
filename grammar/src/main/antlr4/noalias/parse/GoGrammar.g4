/*
 * The syntax of Go 1.28, after the language specification. It has no predicates and no actions.
 *
 * One token decides nearly every choice. Where two alternatives can start alike the earlier one
 * wins, as the specification has it for `chan<- chan int` or `func() (int)`. The few choices that
 * need to see further are marked "looks ahead"; see Lookahead.
 *
 * Tokens come from Scanner, which inserts the semicolons. These stand for several spellings:
 *   SIGN             + - ^ &  (both unary and binary)
 *   BINARY_OPERATOR  || && == != < <= > >= / % << >> &^
 *   ASSIGN_OPERATOR  += -= and the like
 *   STEP             ++ --
 * GoTokens.tokens numbers them below 62, the most frequent first, so that a set of them is one long
 * with room for ANTLR's end of file and epsilon.
 */
parser grammar GoGrammar;

options {
  language = LeanJava;
  tokenVocab = GoTokens;
  superClass = LeanParser;
}

// Declarations

sourceFile
  : 'package' IDENTIFIER ';' (importDeclaration ';')* ((function | declaration) ';')* EOF
  ;

importDeclaration : 'import' (importSpec | '(' (importSpec (';' importSpec)* ';'?)? ')') ;
importSpec        : (IDENTIFIER | '.')? STRING ;

declaration
  : 'var'   (varSpec   | '(' (varSpec   (';' varSpec)*   ';'?)? ')')
  | 'const' (constSpec | '(' (constSpec (';' constSpec)* ';'?)? ')')
  | 'type'  (typeSpec  | '(' (typeSpec  (';' typeSpec)*  ';'?)? ')')
  ;

varSpec   : names ('=' expressions | type ('=' expressions)?) ;
constSpec : names type? ('=' expressions)? ;
typeSpec  : IDENTIFIER typeParameters? '='? type ; // looks ahead: type T[P any] or type T [N]int
names     : IDENTIFIER (',' IDENTIFIER)* ;

function     : 'func' receiver? IDENTIFIER typeParameters? signature block? ;
receiver     : '(' receiverName? type ','? ')' ; // looks ahead: (t T) or (T)
receiverName : IDENTIFIER ;

typeParameters : '[' names union (',' names union)* ','? ']' ;

// Types

type
  : IDENTIFIER ('.' IDENTIFIER)? typeArguments?
  | '*' type
  | '(' type ')'
  | literalType
  | 'func' signature
  | interfaceType
  | channelType
  | '<-' 'chan' type
  ;

typeArguments : '[' type (',' type)* ','? ']' ;

// The types that a composite literal can spell out.
literalType
  : '[' ('...' | expression)? ']' type
  | 'map' '[' type ']' type
  | structType
  ;

structType    : 'struct' '{' (field (';' field)* ';'?)? '}' ;
field         : (namedField | embeddedField) STRING? ; // looks ahead: a [N]T or T[E]
namedField    : names type ;
embeddedField : '*'? IDENTIFIER ('.' IDENTIFIER)? typeArguments? ;

interfaceType    : 'interface' '{' (interfaceElement (';' interfaceElement)* ';'?)? '}' ;
interfaceElement : method | union ; // looks ahead: M() or T
method           : IDENTIFIER signature ;
union            : '~'? type ('|' '~'? type)* ;

channelType : 'chan' '<-'? type ;

signature         : parameters (parameters | type)? ;
parameters        : '(' (namedParameters | unnamedParameters)? ')' ; // looks ahead: (a, b T) or (A, B)
namedParameters   : names '...'? type (',' names '...'? type)* ','? ;
unnamedParameters : '...'? type (',' '...'? type)* ','? ;

// Statements

block : '{' statement? (';' statement?)* '}' ;

statement
  : labeled // looks ahead for the colon
  | head effect?
  | ifStatement
  | 'return' expressions?
  | forStatement
  | declaration
  | block
  | ('break' | 'continue') IDENTIFIER?
  | 'goto' IDENTIFIER
  | 'fallthrough'
  | ('defer' | 'go') call
  | typeSwitch // looks ahead for .(type)
  | expressionSwitch
  | select
  ;

labeled : IDENTIFIER ':' statement? ;

// What turns an expression into an assignment, a send or an increment.
effect
  : (',' expression)* ('=' | ':=') expression (',' expression)*
  | (ASSIGN_OPERATOR | '<-') expression
  | STEP
  ;

ifStatement
  : 'if' (header (headerEffect? ';' header)? | ';' header) block ('else' (ifStatement | block))?
  ;

forStatement
  : 'for' (rangeClause | header (headerEffect? forClause)? | forClause)? block // looks ahead for range
  ;

rangeClause : (header (',' header)? ('=' | ':='))? 'range' header ;
forClause   : ';' header? ';' (header headerEffect?)? ;

expressionSwitch : 'switch' (header (headerEffect? ';' header?)? | ';' header?)? cases ;

// Looks ahead for the semicolon and for the :=.
typeSwitch        : 'switch' typeSwitchInit? typeSwitchBinding? headerPrimary '.' '(' 'type' ')' cases ;
typeSwitchInit    : (header headerEffect?)? ';' ;
typeSwitchBinding : IDENTIFIER ':=' ;

// Clauses are flat, since only the last may end without a semicolon.
cases     : '{' (caseLabel+ statement? (';' caseLabel* statement?)*)? '}' ;
caseLabel : ('case' expressions | 'default') ':' ;

select        : 'select' '{' (selectLabel+ statement? (';' selectLabel* statement?)*)? '}' ;
selectLabel   : ('case' expression communication? | 'default') ':' ;
communication : '<-' expression | (',' expression)? ('=' | ':=') expression ;

// Expressions. Operators are flat: the tree builder applies precedence. A type is an expression
// here, since only name resolution can tell them apart.

expressions : expression (',' expression)* ;

// A literal without a type takes one from its context, which a prefix or a suffix cannot give.
expression
  : ((SIGN | '*' | '!' | '<-' | '~')* primary | literalValue)
    ((SIGN | '*' | '|' | BINARY_OPERATOR) ((SIGN | '*' | '!' | '<-' | '~')* primary | literalValue))*
  ;

// The expression that starts a statement, where a brace opens a block.
head
  : (SIGN | '*' | '!' | '<-' | '~')* primary
    ((SIGN | '*' | '|' | BINARY_OPERATOR) ((SIGN | '*' | '!' | '<-' | '~')* primary | literalValue))*
  ;

primary
  : (IDENTIFIER literalValue? | (INT | STRING | FLOAT | IMAGINARY | RUNE) | operand)
    (arguments | '.' (IDENTIFIER literalValue? | '(' type ')') | index)*
  ;

operand
  : '(' expression ')'
  | literalType literalValue?
  | 'func' signature block?
  | interfaceType
  | channelType
  ;

arguments : '(' (expression (',' expression)* '...'? ','?)? ')' ;
index     : '[' (expression (bounds ']' | (',' type)* ','? ']' literalValue?) | bounds ']') ;
bounds    : ':' (expression (':' expression)?)? ;

literalValue : '{' (element (',' element)* ','?)? '}' ;
element      : expression (':' expression)? ;

// What go and defer take: a primary expression that ends in arguments.
call
  : (IDENTIFIER literalValue? | (INT | STRING | FLOAT | IMAGINARY | RUNE) | operand)
    (('.' (IDENTIFIER literalValue? | '(' type ')') | index)* arguments)+
  ;

// In the header of an if, for or switch, a brace after a name opens the body and not a literal.

header
  : (SIGN | '*' | '!' | '<-' | '~')* headerPrimary
    ((SIGN | '*' | '|' | BINARY_OPERATOR) ((SIGN | '*' | '!' | '<-' | '~')* headerPrimary | literalValue))*
  ;

// What a header assigns or sends, where a brace cannot open the body yet.
headerValue
  : ((SIGN | '*' | '!' | '<-' | '~')* headerPrimary | literalValue)
    ((SIGN | '*' | '|' | BINARY_OPERATOR) ((SIGN | '*' | '!' | '<-' | '~')* headerPrimary | literalValue))*
  ;

headerPrimary
  : (IDENTIFIER | (INT | STRING | FLOAT | IMAGINARY | RUNE) | operand)
    (arguments | '.' (IDENTIFIER | '(' type ')') | headerIndex)* // looks ahead to leave .(type)
  ;

headerIndex : '[' (expression (bounds | (',' type)* ','?) | bounds) ']' ;

headerEffect
  : (',' header)* ('=' | ':=') headerValue (',' headerValue)*
  | (ASSIGN_OPERATOR | '<-') headerValue
  | STEP
  ;
