# Generated from FriendTJ.g4 by ANTLR 4.13.2
# encoding: utf-8
from antlr4 import *
from io import StringIO
import sys
if sys.version_info[1] > 5:
	from typing import TextIO
else:
	from typing.io import TextIO


from grammar.context import Context

def serializedATN():
    return [
        4,1,55,314,2,0,7,0,2,1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,
        6,2,7,7,7,2,8,7,8,2,9,7,9,2,10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,
        2,14,7,14,1,0,5,0,32,8,0,10,0,12,0,35,9,0,1,0,4,0,38,8,0,11,0,12,
        0,39,1,0,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,3,2,54,8,2,
        1,2,1,2,1,2,1,2,3,2,60,8,2,1,2,1,2,1,2,5,2,65,8,2,10,2,12,2,68,9,
        2,1,2,1,2,1,3,1,3,1,3,1,3,1,4,1,4,1,4,1,4,3,4,80,8,4,1,4,1,4,1,4,
        1,4,1,4,5,4,87,8,4,10,4,12,4,90,9,4,3,4,92,8,4,1,4,1,4,1,4,5,4,97,
        8,4,10,4,12,4,100,9,4,1,4,1,4,1,5,1,5,1,5,1,6,1,6,1,6,3,6,110,8,
        6,1,7,1,7,1,7,1,7,1,7,5,7,117,8,7,10,7,12,7,120,9,7,1,7,1,7,1,7,
        1,7,1,7,1,7,1,7,1,7,3,7,130,8,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,
        1,7,3,7,141,8,7,1,7,1,7,3,7,145,8,7,1,7,1,7,3,7,149,8,7,1,7,1,7,
        1,7,1,7,1,7,1,7,3,7,157,8,7,1,8,1,8,3,8,161,8,8,1,8,5,8,164,8,8,
        10,8,12,8,167,9,8,1,8,1,8,1,8,1,8,1,8,3,8,174,8,8,3,8,176,8,8,1,
        8,1,8,1,8,3,8,181,8,8,1,8,1,8,1,8,3,8,186,8,8,1,8,1,8,1,8,1,8,1,
        8,1,8,3,8,194,8,8,1,8,5,8,197,8,8,10,8,12,8,200,9,8,1,8,1,8,3,8,
        204,8,8,3,8,206,8,8,1,9,1,9,3,9,210,8,9,1,9,1,9,1,9,3,9,215,8,9,
        5,9,217,8,9,10,9,12,9,220,9,9,1,10,1,10,1,10,3,10,225,8,10,1,11,
        1,11,3,11,229,8,11,1,11,5,11,232,8,11,10,11,12,11,235,9,11,1,11,
        1,11,1,11,1,11,3,11,241,8,11,1,11,1,11,1,11,3,11,246,8,11,1,11,1,
        11,1,11,1,11,5,11,252,8,11,10,11,12,11,255,9,11,3,11,257,8,11,3,
        11,259,8,11,1,11,1,11,1,11,1,11,3,11,265,8,11,1,11,1,11,3,11,269,
        8,11,1,11,5,11,272,8,11,10,11,12,11,275,9,11,3,11,277,8,11,1,12,
        1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,3,12,288,8,12,1,13,1,13,
        1,13,3,13,293,8,13,1,13,1,13,1,13,1,13,3,13,299,8,13,1,14,1,14,1,
        14,1,14,5,14,305,8,14,10,14,12,14,308,9,14,3,14,310,8,14,1,14,1,
        14,1,14,0,0,15,0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,0,4,2,0,15,
        17,51,51,1,0,15,17,2,0,4,4,27,39,2,0,40,42,48,49,355,0,33,1,0,0,
        0,2,43,1,0,0,0,4,53,1,0,0,0,6,71,1,0,0,0,8,75,1,0,0,0,10,103,1,0,
        0,0,12,106,1,0,0,0,14,156,1,0,0,0,16,205,1,0,0,0,18,209,1,0,0,0,
        20,221,1,0,0,0,22,276,1,0,0,0,24,278,1,0,0,0,26,298,1,0,0,0,28,300,
        1,0,0,0,30,32,3,2,1,0,31,30,1,0,0,0,32,35,1,0,0,0,33,31,1,0,0,0,
        33,34,1,0,0,0,34,37,1,0,0,0,35,33,1,0,0,0,36,38,3,4,2,0,37,36,1,
        0,0,0,38,39,1,0,0,0,39,37,1,0,0,0,39,40,1,0,0,0,40,41,1,0,0,0,41,
        42,5,0,0,1,42,1,1,0,0,0,43,44,5,1,0,0,44,45,5,2,0,0,45,46,5,51,0,
        0,46,47,5,3,0,0,47,48,5,51,0,0,48,49,5,3,0,0,49,50,5,4,0,0,50,51,
        5,5,0,0,51,3,1,0,0,0,52,54,5,6,0,0,53,52,1,0,0,0,53,54,1,0,0,0,54,
        55,1,0,0,0,55,56,5,7,0,0,56,59,5,51,0,0,57,58,5,8,0,0,58,60,5,51,
        0,0,59,57,1,0,0,0,59,60,1,0,0,0,60,61,1,0,0,0,61,66,5,9,0,0,62,65,
        3,6,3,0,63,65,3,8,4,0,64,62,1,0,0,0,64,63,1,0,0,0,65,68,1,0,0,0,
        66,64,1,0,0,0,66,67,1,0,0,0,67,69,1,0,0,0,68,66,1,0,0,0,69,70,5,
        10,0,0,70,5,1,0,0,0,71,72,3,12,6,0,72,73,5,51,0,0,73,74,5,5,0,0,
        74,7,1,0,0,0,75,79,5,6,0,0,76,77,5,2,0,0,77,80,5,11,0,0,78,80,3,
        12,6,0,79,76,1,0,0,0,79,78,1,0,0,0,80,81,1,0,0,0,81,82,5,51,0,0,
        82,91,5,12,0,0,83,88,3,10,5,0,84,85,5,13,0,0,85,87,3,10,5,0,86,84,
        1,0,0,0,87,90,1,0,0,0,88,86,1,0,0,0,88,89,1,0,0,0,89,92,1,0,0,0,
        90,88,1,0,0,0,91,83,1,0,0,0,91,92,1,0,0,0,92,93,1,0,0,0,93,94,5,
        14,0,0,94,98,5,9,0,0,95,97,3,14,7,0,96,95,1,0,0,0,97,100,1,0,0,0,
        98,96,1,0,0,0,98,99,1,0,0,0,99,101,1,0,0,0,100,98,1,0,0,0,101,102,
        5,10,0,0,102,9,1,0,0,0,103,104,3,12,6,0,104,105,5,51,0,0,105,11,
        1,0,0,0,106,109,7,0,0,0,107,108,5,18,0,0,108,110,5,19,0,0,109,107,
        1,0,0,0,109,110,1,0,0,0,110,13,1,0,0,0,111,112,3,16,8,0,112,113,
        5,5,0,0,113,157,1,0,0,0,114,118,5,9,0,0,115,117,3,14,7,0,116,115,
        1,0,0,0,117,120,1,0,0,0,118,116,1,0,0,0,118,119,1,0,0,0,119,121,
        1,0,0,0,120,118,1,0,0,0,121,157,5,10,0,0,122,123,5,20,0,0,123,124,
        5,12,0,0,124,125,3,18,9,0,125,126,5,14,0,0,126,129,3,14,7,0,127,
        128,5,21,0,0,128,130,3,14,7,0,129,127,1,0,0,0,129,130,1,0,0,0,130,
        157,1,0,0,0,131,132,5,22,0,0,132,133,5,12,0,0,133,134,3,18,9,0,134,
        135,5,14,0,0,135,136,3,14,7,0,136,157,1,0,0,0,137,138,5,23,0,0,138,
        140,5,12,0,0,139,141,3,16,8,0,140,139,1,0,0,0,140,141,1,0,0,0,141,
        142,1,0,0,0,142,144,5,5,0,0,143,145,3,18,9,0,144,143,1,0,0,0,144,
        145,1,0,0,0,145,146,1,0,0,0,146,148,5,5,0,0,147,149,3,16,8,0,148,
        147,1,0,0,0,148,149,1,0,0,0,149,150,1,0,0,0,150,151,5,14,0,0,151,
        157,3,14,7,0,152,153,5,24,0,0,153,154,3,18,9,0,154,155,5,5,0,0,155,
        157,1,0,0,0,156,111,1,0,0,0,156,114,1,0,0,0,156,122,1,0,0,0,156,
        131,1,0,0,0,156,137,1,0,0,0,156,152,1,0,0,0,157,15,1,0,0,0,158,160,
        5,51,0,0,159,161,3,28,14,0,160,159,1,0,0,0,160,161,1,0,0,0,161,165,
        1,0,0,0,162,164,3,26,13,0,163,162,1,0,0,0,164,167,1,0,0,0,165,163,
        1,0,0,0,165,166,1,0,0,0,166,175,1,0,0,0,167,165,1,0,0,0,168,169,
        5,25,0,0,169,176,3,18,9,0,170,173,5,51,0,0,171,172,5,25,0,0,172,
        174,3,18,9,0,173,171,1,0,0,0,173,174,1,0,0,0,174,176,1,0,0,0,175,
        168,1,0,0,0,175,170,1,0,0,0,175,176,1,0,0,0,176,206,1,0,0,0,177,
        180,7,1,0,0,178,179,5,18,0,0,179,181,5,19,0,0,180,178,1,0,0,0,180,
        181,1,0,0,0,181,182,1,0,0,0,182,185,5,51,0,0,183,184,5,25,0,0,184,
        186,3,18,9,0,185,183,1,0,0,0,185,186,1,0,0,0,186,206,1,0,0,0,187,
        194,5,26,0,0,188,194,3,24,12,0,189,190,5,12,0,0,190,191,3,18,9,0,
        191,192,5,14,0,0,192,194,1,0,0,0,193,187,1,0,0,0,193,188,1,0,0,0,
        193,189,1,0,0,0,194,198,1,0,0,0,195,197,3,26,13,0,196,195,1,0,0,
        0,197,200,1,0,0,0,198,196,1,0,0,0,198,199,1,0,0,0,199,203,1,0,0,
        0,200,198,1,0,0,0,201,202,5,25,0,0,202,204,3,18,9,0,203,201,1,0,
        0,0,203,204,1,0,0,0,204,206,1,0,0,0,205,158,1,0,0,0,205,177,1,0,
        0,0,205,193,1,0,0,0,206,17,1,0,0,0,207,210,3,22,11,0,208,210,3,20,
        10,0,209,207,1,0,0,0,209,208,1,0,0,0,210,218,1,0,0,0,211,214,7,2,
        0,0,212,215,3,22,11,0,213,215,3,20,10,0,214,212,1,0,0,0,214,213,
        1,0,0,0,215,217,1,0,0,0,216,211,1,0,0,0,217,220,1,0,0,0,218,216,
        1,0,0,0,218,219,1,0,0,0,219,19,1,0,0,0,220,218,1,0,0,0,221,224,5,
        37,0,0,222,225,3,22,11,0,223,225,3,20,10,0,224,222,1,0,0,0,224,223,
        1,0,0,0,225,21,1,0,0,0,226,228,5,51,0,0,227,229,3,28,14,0,228,227,
        1,0,0,0,228,229,1,0,0,0,229,233,1,0,0,0,230,232,3,26,13,0,231,230,
        1,0,0,0,232,235,1,0,0,0,233,231,1,0,0,0,233,234,1,0,0,0,234,277,
        1,0,0,0,235,233,1,0,0,0,236,258,5,12,0,0,237,240,7,1,0,0,238,239,
        5,18,0,0,239,241,5,19,0,0,240,238,1,0,0,0,240,241,1,0,0,0,241,242,
        1,0,0,0,242,245,5,14,0,0,243,246,3,22,11,0,244,246,3,20,10,0,245,
        243,1,0,0,0,245,244,1,0,0,0,246,259,1,0,0,0,247,248,3,18,9,0,248,
        256,5,14,0,0,249,257,3,22,11,0,250,252,3,26,13,0,251,250,1,0,0,0,
        252,255,1,0,0,0,253,251,1,0,0,0,253,254,1,0,0,0,254,257,1,0,0,0,
        255,253,1,0,0,0,256,249,1,0,0,0,256,253,1,0,0,0,257,259,1,0,0,0,
        258,237,1,0,0,0,258,247,1,0,0,0,259,277,1,0,0,0,260,277,7,3,0,0,
        261,264,5,43,0,0,262,265,3,22,11,0,263,265,3,20,10,0,264,262,1,0,
        0,0,264,263,1,0,0,0,265,277,1,0,0,0,266,269,5,26,0,0,267,269,3,24,
        12,0,268,266,1,0,0,0,268,267,1,0,0,0,269,273,1,0,0,0,270,272,3,26,
        13,0,271,270,1,0,0,0,272,275,1,0,0,0,273,271,1,0,0,0,273,274,1,0,
        0,0,274,277,1,0,0,0,275,273,1,0,0,0,276,226,1,0,0,0,276,236,1,0,
        0,0,276,260,1,0,0,0,276,261,1,0,0,0,276,268,1,0,0,0,277,23,1,0,0,
        0,278,287,5,44,0,0,279,280,5,51,0,0,280,281,5,12,0,0,281,288,5,14,
        0,0,282,283,5,15,0,0,283,284,5,18,0,0,284,285,3,18,9,0,285,286,5,
        19,0,0,286,288,1,0,0,0,287,279,1,0,0,0,287,282,1,0,0,0,288,25,1,
        0,0,0,289,290,5,3,0,0,290,292,5,51,0,0,291,293,3,28,14,0,292,291,
        1,0,0,0,292,293,1,0,0,0,293,299,1,0,0,0,294,295,5,18,0,0,295,296,
        3,18,9,0,296,297,5,19,0,0,297,299,1,0,0,0,298,289,1,0,0,0,298,294,
        1,0,0,0,299,27,1,0,0,0,300,309,5,12,0,0,301,306,3,18,9,0,302,303,
        5,13,0,0,303,305,3,18,9,0,304,302,1,0,0,0,305,308,1,0,0,0,306,304,
        1,0,0,0,306,307,1,0,0,0,307,310,1,0,0,0,308,306,1,0,0,0,309,301,
        1,0,0,0,309,310,1,0,0,0,310,311,1,0,0,0,311,312,5,14,0,0,312,29,
        1,0,0,0,47,33,39,53,59,64,66,79,88,91,98,109,118,129,140,144,148,
        156,160,165,173,175,180,185,193,198,203,205,209,214,218,224,228,
        233,240,245,253,256,258,264,268,273,276,287,292,298,306,309
    ]

class FriendTJParser ( Parser ):

    grammarFileName = "FriendTJ.g4"

    atn = ATNDeserializer().deserialize(serializedATN())

    decisionsToDFA = [ DFA(ds, i) for i, ds in enumerate(atn.decisionToState) ]

    sharedContextCache = PredictionContextCache()

    literalNames = [ "<INVALID>", "'import'", "'static'", "'.'", "'*'", 
                     "';'", "'public'", "'class'", "'extends'", "'{'", "'}'", 
                     "'void'", "'('", "','", "')'", "'int'", "'boolean'", 
                     "'float'", "'['", "']'", "'if'", "'else'", "'while'", 
                     "'for'", "'return'", "'='", "'this'", "'||'", "'&&'", 
                     "'&'", "'=='", "'!='", "'<'", "'<='", "'>'", "'>='", 
                     "'+'", "'-'", "'/'", "'%'", "'true'", "'false'", "'null'", 
                     "'!'", "'new'", "<INVALID>", "<INVALID>", "<INVALID>", 
                     "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                     "<INVALID>", "<INVALID>", "'/*'" ]

    symbolicNames = [ "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "JAVA_KEYWORD", "JAVA_OPERATOR", "JAVA_STRING", 
                      "INT", "FLOAT", "JAVA_NUMBER", "ID", "SPACE", "COMMENT", 
                      "OPEN_COMMENT", "OTHER" ]

    RULE_program = 0
    RULE_importStatic = 1
    RULE_classDeclaration = 2
    RULE_field = 3
    RULE_method = 4
    RULE_parameter = 5
    RULE_typeName = 6
    RULE_statement = 7
    RULE_simple = 8
    RULE_expression = 9
    RULE_negation = 10
    RULE_operand = 11
    RULE_creation = 12
    RULE_suffix = 13
    RULE_arguments = 14

    ruleNames =  [ "program", "importStatic", "classDeclaration", "field", 
                   "method", "parameter", "typeName", "statement", "simple", 
                   "expression", "negation", "operand", "creation", "suffix", 
                   "arguments" ]

    EOF = Token.EOF
    T__0=1
    T__1=2
    T__2=3
    T__3=4
    T__4=5
    T__5=6
    T__6=7
    T__7=8
    T__8=9
    T__9=10
    T__10=11
    T__11=12
    T__12=13
    T__13=14
    T__14=15
    T__15=16
    T__16=17
    T__17=18
    T__18=19
    T__19=20
    T__20=21
    T__21=22
    T__22=23
    T__23=24
    T__24=25
    T__25=26
    T__26=27
    T__27=28
    T__28=29
    T__29=30
    T__30=31
    T__31=32
    T__32=33
    T__33=34
    T__34=35
    T__35=36
    T__36=37
    T__37=38
    T__38=39
    T__39=40
    T__40=41
    T__41=42
    T__42=43
    T__43=44
    JAVA_KEYWORD=45
    JAVA_OPERATOR=46
    JAVA_STRING=47
    INT=48
    FLOAT=49
    JAVA_NUMBER=50
    ID=51
    SPACE=52
    COMMENT=53
    OPEN_COMMENT=54
    OTHER=55

    def __init__(self, input:TokenStream, output:TextIO = sys.stdout):
        super().__init__(input, output)
        self.checkVersion("4.13.2")
        self._interp = ParserATNSimulator(self, self.atn, self.decisionsToDFA, self.sharedContextCache)
        self._predicates = None




    class ProgramContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def EOF(self):
            return self.getToken(FriendTJParser.EOF, 0)

        def importStatic(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.ImportStaticContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.ImportStaticContext,i)


        def classDeclaration(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.ClassDeclarationContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.ClassDeclarationContext,i)


        def getRuleIndex(self):
            return FriendTJParser.RULE_program




    def program(self):

        localctx = FriendTJParser.ProgramContext(self, self._ctx, self.state)
        self.enterRule(localctx, 0, self.RULE_program)
        self._la = 0 # Token type
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 33
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            while _la==1:
                self.state = 30
                self.importStatic()
                self.state = 35
                self._errHandler.sync(self)
                _la = self._input.LA(1)

            self.state = 37 
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            while True:
                self.state = 36
                self.classDeclaration()
                self.state = 39 
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if not (_la==6 or _la==7):
                    break

            self.state = 41
            self.match(FriendTJParser.EOF)
        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class ImportStaticContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self, i:int=None):
            if i is None:
                return self.getTokens(FriendTJParser.ID)
            else:
                return self.getToken(FriendTJParser.ID, i)

        def getRuleIndex(self):
            return FriendTJParser.RULE_importStatic




    def importStatic(self):

        localctx = FriendTJParser.ImportStaticContext(self, self._ctx, self.state)
        self.enterRule(localctx, 2, self.RULE_importStatic)
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 43
            self.match(FriendTJParser.T__0)
            self.state = 44
            self.match(FriendTJParser.T__1)
            self.state = 45
            self.match(FriendTJParser.ID)
            self.state = 46
            self.match(FriendTJParser.T__2)
            self.state = 47
            self.match(FriendTJParser.ID)
            self.state = 48
            self.match(FriendTJParser.T__2)
            self.state = 49
            self.match(FriendTJParser.T__3)
            self.state = 50
            self.match(FriendTJParser.T__4)
        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class ClassDeclarationContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self, i:int=None):
            if i is None:
                return self.getTokens(FriendTJParser.ID)
            else:
                return self.getToken(FriendTJParser.ID, i)

        def field(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.FieldContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.FieldContext,i)


        def method(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.MethodContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.MethodContext,i)


        def getRuleIndex(self):
            return FriendTJParser.RULE_classDeclaration




    def classDeclaration(self):

        localctx = FriendTJParser.ClassDeclarationContext(self, self._ctx, self.state)
        self.enterRule(localctx, 4, self.RULE_classDeclaration)
        self._la = 0 # Token type
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 53
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            if _la==6:
                self.state = 52
                self.match(FriendTJParser.T__5)


            self.state = 55
            self.match(FriendTJParser.T__6)
            self.state = 56
            self.match(FriendTJParser.ID)
            self.state = 59
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            if _la==8:
                self.state = 57
                self.match(FriendTJParser.T__7)
                self.state = 58
                self.match(FriendTJParser.ID)


            self.state = 61
            self.match(FriendTJParser.T__8)
            self.state = 66
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2251799813914688) != 0):
                self.state = 64
                self._errHandler.sync(self)
                token = self._input.LA(1)
                if token in [15, 16, 17, 51]:
                    self.state = 62
                    self.field()
                    pass
                elif token in [6]:
                    self.state = 63
                    self.method()
                    pass
                else:
                    raise NoViableAltException(self)

                self.state = 68
                self._errHandler.sync(self)
                _la = self._input.LA(1)

            self.state = 69
            self.match(FriendTJParser.T__9)
        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class FieldContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def typeName(self):
            return self.getTypedRuleContext(FriendTJParser.TypeNameContext,0)


        def ID(self):
            return self.getToken(FriendTJParser.ID, 0)

        def getRuleIndex(self):
            return FriendTJParser.RULE_field




    def field(self):

        localctx = FriendTJParser.FieldContext(self, self._ctx, self.state)
        self.enterRule(localctx, 6, self.RULE_field)
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 71
            self.typeName()
            self.state = 72
            self.match(FriendTJParser.ID)
            self.state = 73
            self.match(FriendTJParser.T__4)
        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class MethodContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self):
            return self.getToken(FriendTJParser.ID, 0)

        def typeName(self):
            return self.getTypedRuleContext(FriendTJParser.TypeNameContext,0)


        def parameter(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.ParameterContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.ParameterContext,i)


        def statement(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.StatementContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.StatementContext,i)


        def getRuleIndex(self):
            return FriendTJParser.RULE_method




    def method(self):

        localctx = FriendTJParser.MethodContext(self, self._ctx, self.state)
        self.enterRule(localctx, 8, self.RULE_method)
        self._la = 0 # Token type
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 75
            self.match(FriendTJParser.T__5)
            self.state = 79
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [2]:
                self.state = 76
                self.match(FriendTJParser.T__1)
                self.state = 77
                self.match(FriendTJParser.T__10)
                pass
            elif token in [15, 16, 17, 51]:
                self.state = 78
                self.typeName()
                pass
            else:
                raise NoViableAltException(self)

            self.state = 81
            self.match(FriendTJParser.ID)
            self.state = 82
            self.match(FriendTJParser.T__11)
            self.state = 91
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2251799813914624) != 0):
                self.state = 83
                self.parameter()
                self.state = 88
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                while _la==13:
                    self.state = 84
                    self.match(FriendTJParser.T__12)
                    self.state = 85
                    self.parameter()
                    self.state = 90
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)



            self.state = 93
            self.match(FriendTJParser.T__13)
            self.state = 94
            self.match(FriendTJParser.T__8)
            self.state = 98
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2269392097481216) != 0):
                self.state = 95
                self.statement()
                self.state = 100
                self._errHandler.sync(self)
                _la = self._input.LA(1)

            self.state = 101
            self.match(FriendTJParser.T__9)
        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class ParameterContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def typeName(self):
            return self.getTypedRuleContext(FriendTJParser.TypeNameContext,0)


        def ID(self):
            return self.getToken(FriendTJParser.ID, 0)

        def getRuleIndex(self):
            return FriendTJParser.RULE_parameter




    def parameter(self):

        localctx = FriendTJParser.ParameterContext(self, self._ctx, self.state)
        self.enterRule(localctx, 10, self.RULE_parameter)
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 103
            self.typeName()
            self.state = 104
            self.match(FriendTJParser.ID)
        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class TypeNameContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self):
            return self.getToken(FriendTJParser.ID, 0)

        def getRuleIndex(self):
            return FriendTJParser.RULE_typeName




    def typeName(self):

        localctx = FriendTJParser.TypeNameContext(self, self._ctx, self.state)
        self.enterRule(localctx, 12, self.RULE_typeName)
        self._la = 0 # Token type
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 106
            _la = self._input.LA(1)
            if not((((_la) & ~0x3f) == 0 and ((1 << _la) & 2251799813914624) != 0)):
                self._errHandler.recoverInline(self)
            else:
                self._errHandler.reportMatch(self)
                self.consume()
            self.state = 109
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            if _la==18:
                self.state = 107
                self.match(FriendTJParser.T__17)
                self.state = 108
                self.match(FriendTJParser.T__18)


        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class StatementContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def simple(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.SimpleContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.SimpleContext,i)


        def statement(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.StatementContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.StatementContext,i)


        def expression(self):
            return self.getTypedRuleContext(FriendTJParser.ExpressionContext,0)


        def getRuleIndex(self):
            return FriendTJParser.RULE_statement




    def statement(self):

        localctx = FriendTJParser.StatementContext(self, self._ctx, self.state)
        self.enterRule(localctx, 14, self.RULE_statement)
        self._la = 0 # Token type
        try:
            self.state = 156
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [12, 15, 16, 17, 26, 44, 51]:
                self.enterOuterAlt(localctx, 1)
                self.state = 111
                self.simple()
                self.state = 112
                self.match(FriendTJParser.T__4)
                pass
            elif token in [9]:
                self.enterOuterAlt(localctx, 2)
                self.state = 114
                self.match(FriendTJParser.T__8)
                self.state = 118
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2269392097481216) != 0):
                    self.state = 115
                    self.statement()
                    self.state = 120
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)

                self.state = 121
                self.match(FriendTJParser.T__9)
                pass
            elif token in [20]:
                self.enterOuterAlt(localctx, 3)
                self.state = 122
                self.match(FriendTJParser.T__19)
                self.state = 123
                self.match(FriendTJParser.T__11)
                self.state = 124
                self.expression()
                self.state = 125
                self.match(FriendTJParser.T__13)
                self.state = 126
                self.statement()
                self.state = 129
                self._errHandler.sync(self)
                la_ = self._interp.adaptivePredict(self._input,12,self._ctx)
                if la_ == 1:
                    self.state = 127
                    self.match(FriendTJParser.T__20)
                    self.state = 128
                    self.statement()


                pass
            elif token in [22]:
                self.enterOuterAlt(localctx, 4)
                self.state = 131
                self.match(FriendTJParser.T__21)
                self.state = 132
                self.match(FriendTJParser.T__11)
                self.state = 133
                self.expression()
                self.state = 134
                self.match(FriendTJParser.T__13)
                self.state = 135
                self.statement()
                pass
            elif token in [23]:
                self.enterOuterAlt(localctx, 5)
                self.state = 137
                self.match(FriendTJParser.T__22)
                self.state = 138
                self.match(FriendTJParser.T__11)
                self.state = 140
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2269392067072000) != 0):
                    self.state = 139
                    self.simple()


                self.state = 142
                self.match(FriendTJParser.T__4)
                self.state = 144
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if (((_la) & ~0x3f) == 0 and ((1 << _la) & 3130447110344704) != 0):
                    self.state = 143
                    self.expression()


                self.state = 146
                self.match(FriendTJParser.T__4)
                self.state = 148
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2269392067072000) != 0):
                    self.state = 147
                    self.simple()


                self.state = 150
                self.match(FriendTJParser.T__13)
                self.state = 151
                self.statement()
                pass
            elif token in [24]:
                self.enterOuterAlt(localctx, 6)
                self.state = 152
                self.match(FriendTJParser.T__23)
                self.state = 153
                self.expression()
                self.state = 154
                self.match(FriendTJParser.T__4)
                pass
            else:
                raise NoViableAltException(self)

        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class SimpleContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self, i:int=None):
            if i is None:
                return self.getTokens(FriendTJParser.ID)
            else:
                return self.getToken(FriendTJParser.ID, i)

        def arguments(self):
            return self.getTypedRuleContext(FriendTJParser.ArgumentsContext,0)


        def suffix(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.SuffixContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.SuffixContext,i)


        def expression(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.ExpressionContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.ExpressionContext,i)


        def creation(self):
            return self.getTypedRuleContext(FriendTJParser.CreationContext,0)


        def getRuleIndex(self):
            return FriendTJParser.RULE_simple




    def simple(self):

        localctx = FriendTJParser.SimpleContext(self, self._ctx, self.state)
        self.enterRule(localctx, 16, self.RULE_simple)
        self._la = 0 # Token type
        try:
            self.state = 205
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [51]:
                self.enterOuterAlt(localctx, 1)
                self.state = 158
                self.match(FriendTJParser.ID)
                self.state = 160
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if _la==12:
                    self.state = 159
                    self.arguments()


                self.state = 165
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                while _la==3 or _la==18:
                    self.state = 162
                    self.suffix()
                    self.state = 167
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)

                self.state = 175
                self._errHandler.sync(self)
                token = self._input.LA(1)
                if token in [25]:
                    self.state = 168
                    self.match(FriendTJParser.T__24)
                    self.state = 169
                    self.expression()
                    pass
                elif token in [51]:
                    self.state = 170
                    self.match(FriendTJParser.ID)
                    self.state = 173
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)
                    if _la==25:
                        self.state = 171
                        self.match(FriendTJParser.T__24)
                        self.state = 172
                        self.expression()


                    pass
                elif token in [5, 14]:
                    pass
                else:
                    pass
                pass
            elif token in [15, 16, 17]:
                self.enterOuterAlt(localctx, 2)
                self.state = 177
                _la = self._input.LA(1)
                if not((((_la) & ~0x3f) == 0 and ((1 << _la) & 229376) != 0)):
                    self._errHandler.recoverInline(self)
                else:
                    self._errHandler.reportMatch(self)
                    self.consume()
                self.state = 180
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if _la==18:
                    self.state = 178
                    self.match(FriendTJParser.T__17)
                    self.state = 179
                    self.match(FriendTJParser.T__18)


                self.state = 182
                self.match(FriendTJParser.ID)
                self.state = 185
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if _la==25:
                    self.state = 183
                    self.match(FriendTJParser.T__24)
                    self.state = 184
                    self.expression()


                pass
            elif token in [12, 26, 44]:
                self.enterOuterAlt(localctx, 3)
                self.state = 193
                self._errHandler.sync(self)
                token = self._input.LA(1)
                if token in [26]:
                    self.state = 187
                    self.match(FriendTJParser.T__25)
                    pass
                elif token in [44]:
                    self.state = 188
                    self.creation()
                    pass
                elif token in [12]:
                    self.state = 189
                    self.match(FriendTJParser.T__11)
                    self.state = 190
                    self.expression()
                    self.state = 191
                    self.match(FriendTJParser.T__13)
                    pass
                else:
                    raise NoViableAltException(self)

                self.state = 198
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                while _la==3 or _la==18:
                    self.state = 195
                    self.suffix()
                    self.state = 200
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)

                self.state = 203
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if _la==25:
                    self.state = 201
                    self.match(FriendTJParser.T__24)
                    self.state = 202
                    self.expression()


                pass
            else:
                raise NoViableAltException(self)

        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class ExpressionContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def operand(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.OperandContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.OperandContext,i)


        def negation(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.NegationContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.NegationContext,i)


        def getRuleIndex(self):
            return FriendTJParser.RULE_expression




    def expression(self):

        localctx = FriendTJParser.ExpressionContext(self, self._ctx, self.state)
        self.enterRule(localctx, 18, self.RULE_expression)
        self._la = 0 # Token type
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 209
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [12, 26, 40, 41, 42, 43, 44, 48, 49, 51]:
                self.state = 207
                self.operand()
                pass
            elif token in [37]:
                self.state = 208
                self.negation()
                pass
            else:
                raise NoViableAltException(self)

            self.state = 218
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            while (((_la) & ~0x3f) == 0 and ((1 << _la) & 1099377410064) != 0):
                self.state = 211
                _la = self._input.LA(1)
                if not((((_la) & ~0x3f) == 0 and ((1 << _la) & 1099377410064) != 0)):
                    self._errHandler.recoverInline(self)
                else:
                    self._errHandler.reportMatch(self)
                    self.consume()
                self.state = 214
                self._errHandler.sync(self)
                token = self._input.LA(1)
                if token in [12, 26, 40, 41, 42, 43, 44, 48, 49, 51]:
                    self.state = 212
                    self.operand()
                    pass
                elif token in [37]:
                    self.state = 213
                    self.negation()
                    pass
                else:
                    raise NoViableAltException(self)

                self.state = 220
                self._errHandler.sync(self)
                _la = self._input.LA(1)

        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class NegationContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def operand(self):
            return self.getTypedRuleContext(FriendTJParser.OperandContext,0)


        def negation(self):
            return self.getTypedRuleContext(FriendTJParser.NegationContext,0)


        def getRuleIndex(self):
            return FriendTJParser.RULE_negation




    def negation(self):

        localctx = FriendTJParser.NegationContext(self, self._ctx, self.state)
        self.enterRule(localctx, 20, self.RULE_negation)
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 221
            self.match(FriendTJParser.T__36)
            self.state = 224
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [12, 26, 40, 41, 42, 43, 44, 48, 49, 51]:
                self.state = 222
                self.operand()
                pass
            elif token in [37]:
                self.state = 223
                self.negation()
                pass
            else:
                raise NoViableAltException(self)

        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class OperandContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self):
            return self.getToken(FriendTJParser.ID, 0)

        def arguments(self):
            return self.getTypedRuleContext(FriendTJParser.ArgumentsContext,0)


        def suffix(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.SuffixContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.SuffixContext,i)


        def expression(self):
            return self.getTypedRuleContext(FriendTJParser.ExpressionContext,0)


        def operand(self):
            return self.getTypedRuleContext(FriendTJParser.OperandContext,0)


        def negation(self):
            return self.getTypedRuleContext(FriendTJParser.NegationContext,0)


        def INT(self):
            return self.getToken(FriendTJParser.INT, 0)

        def FLOAT(self):
            return self.getToken(FriendTJParser.FLOAT, 0)

        def creation(self):
            return self.getTypedRuleContext(FriendTJParser.CreationContext,0)


        def getRuleIndex(self):
            return FriendTJParser.RULE_operand




    def operand(self):

        localctx = FriendTJParser.OperandContext(self, self._ctx, self.state)
        self.enterRule(localctx, 22, self.RULE_operand)
        self._la = 0 # Token type
        try:
            self.state = 276
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [51]:
                self.enterOuterAlt(localctx, 1)
                self.state = 226
                self.match(FriendTJParser.ID)
                self.state = 228
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if _la==12:
                    self.state = 227
                    self.arguments()


                self.state = 233
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                while _la==3 or _la==18:
                    self.state = 230
                    self.suffix()
                    self.state = 235
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)

                pass
            elif token in [12]:
                self.enterOuterAlt(localctx, 2)
                self.state = 236
                self.match(FriendTJParser.T__11)
                self.state = 258
                self._errHandler.sync(self)
                token = self._input.LA(1)
                if token in [15, 16, 17]:
                    self.state = 237
                    _la = self._input.LA(1)
                    if not((((_la) & ~0x3f) == 0 and ((1 << _la) & 229376) != 0)):
                        self._errHandler.recoverInline(self)
                    else:
                        self._errHandler.reportMatch(self)
                        self.consume()
                    self.state = 240
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)
                    if _la==18:
                        self.state = 238
                        self.match(FriendTJParser.T__17)
                        self.state = 239
                        self.match(FriendTJParser.T__18)


                    self.state = 242
                    self.match(FriendTJParser.T__13)
                    self.state = 245
                    self._errHandler.sync(self)
                    token = self._input.LA(1)
                    if token in [12, 26, 40, 41, 42, 43, 44, 48, 49, 51]:
                        self.state = 243
                        self.operand()
                        pass
                    elif token in [37]:
                        self.state = 244
                        self.negation()
                        pass
                    else:
                        raise NoViableAltException(self)

                    pass
                elif token in [12, 26, 37, 40, 41, 42, 43, 44, 48, 49, 51]:
                    self.state = 247
                    self.expression()
                    self.state = 248
                    self.match(FriendTJParser.T__13)
                    self.state = 256
                    self._errHandler.sync(self)
                    token = self._input.LA(1)
                    if token in [12, 26, 40, 41, 42, 43, 44, 48, 49, 51]:
                        self.state = 249
                        self.operand()
                        pass
                    elif token in [3, 4, 5, 13, 14, 18, 19, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39]:
                        self.state = 253
                        self._errHandler.sync(self)
                        _la = self._input.LA(1)
                        while _la==3 or _la==18:
                            self.state = 250
                            self.suffix()
                            self.state = 255
                            self._errHandler.sync(self)
                            _la = self._input.LA(1)

                        pass
                    else:
                        raise NoViableAltException(self)

                    pass
                else:
                    raise NoViableAltException(self)

                pass
            elif token in [40, 41, 42, 48, 49]:
                self.enterOuterAlt(localctx, 3)
                self.state = 260
                _la = self._input.LA(1)
                if not((((_la) & ~0x3f) == 0 and ((1 << _la) & 852121511526400) != 0)):
                    self._errHandler.recoverInline(self)
                else:
                    self._errHandler.reportMatch(self)
                    self.consume()
                pass
            elif token in [43]:
                self.enterOuterAlt(localctx, 4)
                self.state = 261
                self.match(FriendTJParser.T__42)
                self.state = 264
                self._errHandler.sync(self)
                token = self._input.LA(1)
                if token in [12, 26, 40, 41, 42, 43, 44, 48, 49, 51]:
                    self.state = 262
                    self.operand()
                    pass
                elif token in [37]:
                    self.state = 263
                    self.negation()
                    pass
                else:
                    raise NoViableAltException(self)

                pass
            elif token in [26, 44]:
                self.enterOuterAlt(localctx, 5)
                self.state = 268
                self._errHandler.sync(self)
                token = self._input.LA(1)
                if token in [26]:
                    self.state = 266
                    self.match(FriendTJParser.T__25)
                    pass
                elif token in [44]:
                    self.state = 267
                    self.creation()
                    pass
                else:
                    raise NoViableAltException(self)

                self.state = 273
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                while _la==3 or _la==18:
                    self.state = 270
                    self.suffix()
                    self.state = 275
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)

                pass
            else:
                raise NoViableAltException(self)

        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class CreationContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self):
            return self.getToken(FriendTJParser.ID, 0)

        def expression(self):
            return self.getTypedRuleContext(FriendTJParser.ExpressionContext,0)


        def getRuleIndex(self):
            return FriendTJParser.RULE_creation




    def creation(self):

        localctx = FriendTJParser.CreationContext(self, self._ctx, self.state)
        self.enterRule(localctx, 24, self.RULE_creation)
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 278
            self.match(FriendTJParser.T__43)
            self.state = 287
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [51]:
                self.state = 279
                self.match(FriendTJParser.ID)
                self.state = 280
                self.match(FriendTJParser.T__11)
                self.state = 281
                self.match(FriendTJParser.T__13)
                pass
            elif token in [15]:
                self.state = 282
                self.match(FriendTJParser.T__14)
                self.state = 283
                self.match(FriendTJParser.T__17)
                self.state = 284
                self.expression()
                self.state = 285
                self.match(FriendTJParser.T__18)
                pass
            else:
                raise NoViableAltException(self)

        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class SuffixContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def ID(self):
            return self.getToken(FriendTJParser.ID, 0)

        def arguments(self):
            return self.getTypedRuleContext(FriendTJParser.ArgumentsContext,0)


        def expression(self):
            return self.getTypedRuleContext(FriendTJParser.ExpressionContext,0)


        def getRuleIndex(self):
            return FriendTJParser.RULE_suffix




    def suffix(self):

        localctx = FriendTJParser.SuffixContext(self, self._ctx, self.state)
        self.enterRule(localctx, 26, self.RULE_suffix)
        self._la = 0 # Token type
        try:
            self.state = 298
            self._errHandler.sync(self)
            token = self._input.LA(1)
            if token in [3]:
                self.enterOuterAlt(localctx, 1)
                self.state = 289
                self.match(FriendTJParser.T__2)
                self.state = 290
                self.match(FriendTJParser.ID)
                self.state = 292
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                if _la==12:
                    self.state = 291
                    self.arguments()


                pass
            elif token in [18]:
                self.enterOuterAlt(localctx, 2)
                self.state = 294
                self.match(FriendTJParser.T__17)
                self.state = 295
                self.expression()
                self.state = 296
                self.match(FriendTJParser.T__18)
                pass
            else:
                raise NoViableAltException(self)

        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx


    class ArgumentsContext(Context):
        __slots__ = 'parser'

        def __init__(self, parser, parent:ParserRuleContext=None, invokingState:int=-1):
            super().__init__(parent, invokingState)
            self.parser = parser

        def expression(self, i:int=None):
            if i is None:
                return self.getTypedRuleContexts(FriendTJParser.ExpressionContext)
            else:
                return self.getTypedRuleContext(FriendTJParser.ExpressionContext,i)


        def getRuleIndex(self):
            return FriendTJParser.RULE_arguments




    def arguments(self):

        localctx = FriendTJParser.ArgumentsContext(self, self._ctx, self.state)
        self.enterRule(localctx, 28, self.RULE_arguments)
        self._la = 0 # Token type
        try:
            self.enterOuterAlt(localctx, 1)
            self.state = 300
            self.match(FriendTJParser.T__11)
            self.state = 309
            self._errHandler.sync(self)
            _la = self._input.LA(1)
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 3130447110344704) != 0):
                self.state = 301
                self.expression()
                self.state = 306
                self._errHandler.sync(self)
                _la = self._input.LA(1)
                while _la==13:
                    self.state = 302
                    self.match(FriendTJParser.T__12)
                    self.state = 303
                    self.expression()
                    self.state = 308
                    self._errHandler.sync(self)
                    _la = self._input.LA(1)



            self.state = 311
            self.match(FriendTJParser.T__13)
        except RecognitionException as re:
            localctx.exception = re
            self._errHandler.reportError(self, re)
            self._errHandler.recover(self, re)
        finally:
            self.exitRule()
        return localctx





