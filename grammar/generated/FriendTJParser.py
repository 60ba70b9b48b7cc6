# Generated from FriendTJ.g4 by ANTLR 4.13.2
# encoding: utf-8
from grammar.driver import Driver

def serializedATN():
    return [
        4,1,45,438,2,0,7,0,2,1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,
        6,2,7,7,7,2,8,7,8,2,9,7,9,2,10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,
        2,14,7,14,2,15,7,15,2,16,7,16,2,17,7,17,2,18,7,18,2,19,7,19,1,0,
        5,0,42,8,0,10,0,12,0,45,9,0,1,0,1,0,5,0,49,8,0,10,0,12,0,52,9,0,
        1,0,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,5,2,66,8,2,10,2,
        12,2,69,9,2,1,2,1,2,1,2,1,2,3,2,75,8,2,1,2,1,2,1,2,5,2,80,8,2,10,
        2,12,2,83,9,2,1,2,1,2,1,3,1,3,1,3,1,3,1,3,3,3,92,8,3,1,4,5,4,95,
        8,4,10,4,12,4,98,9,4,1,4,1,4,1,4,1,4,1,4,3,4,105,8,4,1,4,3,4,108,
        8,4,1,4,1,4,5,4,112,8,4,10,4,12,4,115,9,4,1,4,3,4,118,8,4,3,4,120,
        8,4,1,5,1,5,1,5,1,5,5,5,126,8,5,10,5,12,5,129,9,5,3,5,131,8,5,1,
        5,1,5,3,5,135,8,5,1,5,1,5,5,5,139,8,5,10,5,12,5,142,9,5,1,5,1,5,
        1,6,3,6,147,8,6,1,6,1,6,1,6,3,6,152,8,6,1,7,1,7,1,7,1,7,1,7,5,7,
        159,8,7,10,7,12,7,162,9,7,3,7,164,8,7,1,7,3,7,167,8,7,1,8,1,8,4,
        8,171,8,8,11,8,12,8,172,1,9,1,9,3,9,177,8,9,1,9,3,9,180,8,9,1,10,
        1,10,1,10,3,10,185,8,10,1,11,1,11,1,11,3,11,190,8,11,1,11,1,11,1,
        11,3,11,195,8,11,5,11,197,8,11,10,11,12,11,200,9,11,1,11,1,11,1,
        12,3,12,205,8,12,1,12,1,12,1,12,5,12,210,8,12,10,12,12,12,213,9,
        12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,3,12,223,8,12,1,12,1,
        12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,12,1,
        12,1,12,1,12,3,12,242,8,12,1,12,1,12,3,12,246,8,12,1,12,1,12,3,12,
        250,8,12,1,12,1,12,1,12,1,12,3,12,256,8,12,1,12,1,12,1,12,3,12,261,
        8,12,1,13,1,13,1,13,1,13,1,13,1,13,1,13,1,13,3,13,271,8,13,1,13,
        3,13,274,8,13,1,13,5,13,277,8,13,10,13,12,13,280,9,13,1,13,1,13,
        1,13,5,13,285,8,13,10,13,12,13,288,9,13,1,13,1,13,1,13,3,13,293,
        8,13,1,13,1,13,3,13,297,8,13,3,13,299,8,13,1,13,1,13,3,13,303,8,
        13,1,13,1,13,3,13,307,8,13,1,13,1,13,1,13,5,13,312,8,13,10,13,12,
        13,315,9,13,1,13,1,13,1,13,1,13,3,13,321,8,13,3,13,323,8,13,1,14,
        1,14,3,14,327,8,14,1,14,1,14,1,14,1,14,1,14,1,14,1,14,1,14,1,14,
        3,14,338,8,14,1,14,1,14,3,14,342,8,14,1,14,1,14,5,14,346,8,14,10,
        14,12,14,349,9,14,1,15,1,15,1,15,3,15,354,8,15,1,16,1,16,1,16,1,
        16,3,16,360,8,16,1,16,3,16,363,8,16,1,16,5,16,366,8,16,10,16,12,
        16,369,9,16,1,16,3,16,372,8,16,1,16,1,16,1,16,3,16,377,8,16,1,16,
        1,16,1,16,3,16,382,8,16,1,16,1,16,1,16,1,16,5,16,388,8,16,10,16,
        12,16,391,9,16,1,16,3,16,394,8,16,3,16,396,8,16,3,16,398,8,16,1,
        16,1,16,1,16,3,16,403,8,16,3,16,405,8,16,1,17,1,17,1,17,1,18,1,18,
        1,18,3,18,413,8,18,1,18,1,18,3,18,417,8,18,1,18,1,18,3,18,421,8,
        18,3,18,423,8,18,1,19,1,19,1,19,1,19,5,19,429,8,19,10,19,12,19,432,
        9,19,3,19,434,8,19,1,19,1,19,1,19,0,0,20,0,2,4,6,8,10,12,14,16,18,
        20,22,24,26,28,30,32,34,36,38,0,4,1,0,25,26,2,0,18,18,38,38,1,0,
        34,35,2,0,32,32,41,41,514,0,43,1,0,0,0,2,55,1,0,0,0,4,67,1,0,0,0,
        6,91,1,0,0,0,8,96,1,0,0,0,10,121,1,0,0,0,12,146,1,0,0,0,14,163,1,
        0,0,0,16,170,1,0,0,0,18,174,1,0,0,0,20,181,1,0,0,0,22,186,1,0,0,
        0,24,260,1,0,0,0,26,322,1,0,0,0,28,326,1,0,0,0,30,350,1,0,0,0,32,
        404,1,0,0,0,34,406,1,0,0,0,36,422,1,0,0,0,38,424,1,0,0,0,40,42,3,
        2,1,0,41,40,1,0,0,0,42,45,1,0,0,0,43,41,1,0,0,0,43,44,1,0,0,0,44,
        50,1,0,0,0,45,43,1,0,0,0,46,49,3,4,2,0,47,49,5,1,0,0,48,46,1,0,0,
        0,48,47,1,0,0,0,49,52,1,0,0,0,50,48,1,0,0,0,50,51,1,0,0,0,51,53,
        1,0,0,0,52,50,1,0,0,0,53,54,5,0,0,1,54,1,1,0,0,0,55,56,5,2,0,0,56,
        57,5,3,0,0,57,58,5,41,0,0,58,59,5,4,0,0,59,60,5,41,0,0,60,61,5,4,
        0,0,61,62,5,5,0,0,62,63,5,1,0,0,63,3,1,0,0,0,64,66,3,6,3,0,65,64,
        1,0,0,0,66,69,1,0,0,0,67,65,1,0,0,0,67,68,1,0,0,0,68,70,1,0,0,0,
        69,67,1,0,0,0,70,71,5,6,0,0,71,74,5,41,0,0,72,73,5,7,0,0,73,75,5,
        41,0,0,74,72,1,0,0,0,74,75,1,0,0,0,75,76,1,0,0,0,76,81,5,8,0,0,77,
        80,3,8,4,0,78,80,5,1,0,0,79,77,1,0,0,0,79,78,1,0,0,0,80,83,1,0,0,
        0,81,79,1,0,0,0,81,82,1,0,0,0,82,84,1,0,0,0,83,81,1,0,0,0,84,85,
        5,9,0,0,85,5,1,0,0,0,86,92,5,31,0,0,87,92,5,3,0,0,88,92,5,10,0,0,
        89,90,5,11,0,0,90,92,5,41,0,0,91,86,1,0,0,0,91,87,1,0,0,0,91,88,
        1,0,0,0,91,89,1,0,0,0,92,7,1,0,0,0,93,95,3,6,3,0,94,93,1,0,0,0,95,
        98,1,0,0,0,96,94,1,0,0,0,96,97,1,0,0,0,97,99,1,0,0,0,98,96,1,0,0,
        0,99,119,3,14,7,0,100,120,3,10,5,0,101,117,5,41,0,0,102,118,3,10,
        5,0,103,105,3,16,8,0,104,103,1,0,0,0,104,105,1,0,0,0,105,107,1,0,
        0,0,106,108,3,20,10,0,107,106,1,0,0,0,107,108,1,0,0,0,108,113,1,
        0,0,0,109,110,5,12,0,0,110,112,3,18,9,0,111,109,1,0,0,0,112,115,
        1,0,0,0,113,111,1,0,0,0,113,114,1,0,0,0,114,116,1,0,0,0,115,113,
        1,0,0,0,116,118,5,1,0,0,117,102,1,0,0,0,117,104,1,0,0,0,118,120,
        1,0,0,0,119,100,1,0,0,0,119,101,1,0,0,0,120,9,1,0,0,0,121,130,5,
        13,0,0,122,127,3,12,6,0,123,124,5,12,0,0,124,126,3,12,6,0,125,123,
        1,0,0,0,126,129,1,0,0,0,127,125,1,0,0,0,127,128,1,0,0,0,128,131,
        1,0,0,0,129,127,1,0,0,0,130,122,1,0,0,0,130,131,1,0,0,0,131,132,
        1,0,0,0,132,134,5,14,0,0,133,135,3,16,8,0,134,133,1,0,0,0,134,135,
        1,0,0,0,135,136,1,0,0,0,136,140,5,8,0,0,137,139,3,24,12,0,138,137,
        1,0,0,0,139,142,1,0,0,0,140,138,1,0,0,0,140,141,1,0,0,0,141,143,
        1,0,0,0,142,140,1,0,0,0,143,144,5,9,0,0,144,11,1,0,0,0,145,147,5,
        10,0,0,146,145,1,0,0,0,146,147,1,0,0,0,147,148,1,0,0,0,148,149,3,
        14,7,0,149,151,5,41,0,0,150,152,3,16,8,0,151,150,1,0,0,0,151,152,
        1,0,0,0,152,13,1,0,0,0,153,164,5,32,0,0,154,164,5,15,0,0,155,160,
        5,41,0,0,156,157,5,4,0,0,157,159,5,41,0,0,158,156,1,0,0,0,159,162,
        1,0,0,0,160,158,1,0,0,0,160,161,1,0,0,0,161,164,1,0,0,0,162,160,
        1,0,0,0,163,153,1,0,0,0,163,154,1,0,0,0,163,155,1,0,0,0,164,166,
        1,0,0,0,165,167,3,16,8,0,166,165,1,0,0,0,166,167,1,0,0,0,167,15,
        1,0,0,0,168,169,5,16,0,0,169,171,5,17,0,0,170,168,1,0,0,0,171,172,
        1,0,0,0,172,170,1,0,0,0,172,173,1,0,0,0,173,17,1,0,0,0,174,176,5,
        41,0,0,175,177,3,16,8,0,176,175,1,0,0,0,176,177,1,0,0,0,177,179,
        1,0,0,0,178,180,3,20,10,0,179,178,1,0,0,0,179,180,1,0,0,0,180,19,
        1,0,0,0,181,184,5,18,0,0,182,185,3,28,14,0,183,185,3,22,11,0,184,
        182,1,0,0,0,184,183,1,0,0,0,185,21,1,0,0,0,186,189,5,8,0,0,187,190,
        3,28,14,0,188,190,3,22,11,0,189,187,1,0,0,0,189,188,1,0,0,0,189,
        190,1,0,0,0,190,198,1,0,0,0,191,194,5,12,0,0,192,195,3,28,14,0,193,
        195,3,22,11,0,194,192,1,0,0,0,194,193,1,0,0,0,194,195,1,0,0,0,195,
        197,1,0,0,0,196,191,1,0,0,0,197,200,1,0,0,0,198,196,1,0,0,0,198,
        199,1,0,0,0,199,201,1,0,0,0,200,198,1,0,0,0,201,202,5,9,0,0,202,
        23,1,0,0,0,203,205,3,26,13,0,204,203,1,0,0,0,204,205,1,0,0,0,205,
        206,1,0,0,0,206,261,5,1,0,0,207,211,5,8,0,0,208,210,3,24,12,0,209,
        208,1,0,0,0,210,213,1,0,0,0,211,209,1,0,0,0,211,212,1,0,0,0,212,
        214,1,0,0,0,213,211,1,0,0,0,214,261,5,9,0,0,215,216,5,19,0,0,216,
        217,5,13,0,0,217,218,3,28,14,0,218,219,5,14,0,0,219,222,3,24,12,
        0,220,221,5,20,0,0,221,223,3,24,12,0,222,220,1,0,0,0,222,223,1,0,
        0,0,223,261,1,0,0,0,224,225,5,21,0,0,225,226,5,13,0,0,226,227,3,
        28,14,0,227,228,5,14,0,0,228,229,3,24,12,0,229,261,1,0,0,0,230,231,
        5,22,0,0,231,232,3,24,12,0,232,233,5,21,0,0,233,234,5,13,0,0,234,
        235,3,28,14,0,235,236,5,14,0,0,236,237,5,1,0,0,237,261,1,0,0,0,238,
        239,5,23,0,0,239,241,5,13,0,0,240,242,3,26,13,0,241,240,1,0,0,0,
        241,242,1,0,0,0,242,243,1,0,0,0,243,245,5,1,0,0,244,246,3,28,14,
        0,245,244,1,0,0,0,245,246,1,0,0,0,246,247,1,0,0,0,247,249,5,1,0,
        0,248,250,3,26,13,0,249,248,1,0,0,0,249,250,1,0,0,0,250,251,1,0,
        0,0,251,252,5,14,0,0,252,261,3,24,12,0,253,255,5,24,0,0,254,256,
        3,28,14,0,255,254,1,0,0,0,255,256,1,0,0,0,256,257,1,0,0,0,257,261,
        5,1,0,0,258,259,7,0,0,0,259,261,5,1,0,0,260,204,1,0,0,0,260,207,
        1,0,0,0,260,215,1,0,0,0,260,224,1,0,0,0,260,230,1,0,0,0,260,238,
        1,0,0,0,260,253,1,0,0,0,260,258,1,0,0,0,261,25,1,0,0,0,262,271,5,
        41,0,0,263,271,5,33,0,0,264,271,5,39,0,0,265,271,3,34,17,0,266,267,
        5,13,0,0,267,268,3,28,14,0,268,269,5,14,0,0,269,271,1,0,0,0,270,
        262,1,0,0,0,270,263,1,0,0,0,270,264,1,0,0,0,270,265,1,0,0,0,270,
        266,1,0,0,0,271,273,1,0,0,0,272,274,3,38,19,0,273,272,1,0,0,0,273,
        274,1,0,0,0,274,278,1,0,0,0,275,277,3,36,18,0,276,275,1,0,0,0,277,
        280,1,0,0,0,278,276,1,0,0,0,278,279,1,0,0,0,279,298,1,0,0,0,280,
        278,1,0,0,0,281,286,3,18,9,0,282,283,5,12,0,0,283,285,3,18,9,0,284,
        282,1,0,0,0,285,288,1,0,0,0,286,284,1,0,0,0,286,287,1,0,0,0,287,
        299,1,0,0,0,288,286,1,0,0,0,289,290,7,1,0,0,290,293,3,28,14,0,291,
        293,5,34,0,0,292,289,1,0,0,0,292,291,1,0,0,0,292,293,1,0,0,0,293,
        296,1,0,0,0,294,295,5,12,0,0,295,297,3,26,13,0,296,294,1,0,0,0,296,
        297,1,0,0,0,297,299,1,0,0,0,298,281,1,0,0,0,298,292,1,0,0,0,299,
        323,1,0,0,0,300,302,5,32,0,0,301,303,3,16,8,0,302,301,1,0,0,0,302,
        303,1,0,0,0,303,307,1,0,0,0,304,305,5,10,0,0,305,307,3,14,7,0,306,
        300,1,0,0,0,306,304,1,0,0,0,307,308,1,0,0,0,308,313,3,18,9,0,309,
        310,5,12,0,0,310,312,3,18,9,0,311,309,1,0,0,0,312,315,1,0,0,0,313,
        311,1,0,0,0,313,314,1,0,0,0,314,323,1,0,0,0,315,313,1,0,0,0,316,
        317,5,34,0,0,317,320,3,32,16,0,318,319,5,12,0,0,319,321,3,26,13,
        0,320,318,1,0,0,0,320,321,1,0,0,0,321,323,1,0,0,0,322,270,1,0,0,
        0,322,306,1,0,0,0,322,316,1,0,0,0,323,27,1,0,0,0,324,327,3,32,16,
        0,325,327,3,30,15,0,326,324,1,0,0,0,326,325,1,0,0,0,327,347,1,0,
        0,0,328,338,5,37,0,0,329,338,5,5,0,0,330,338,5,35,0,0,331,338,5,
        18,0,0,332,338,5,38,0,0,333,334,5,27,0,0,334,335,3,28,14,0,335,336,
        5,28,0,0,336,338,1,0,0,0,337,328,1,0,0,0,337,329,1,0,0,0,337,330,
        1,0,0,0,337,331,1,0,0,0,337,332,1,0,0,0,337,333,1,0,0,0,338,341,
        1,0,0,0,339,342,3,32,16,0,340,342,3,30,15,0,341,339,1,0,0,0,341,
        340,1,0,0,0,342,346,1,0,0,0,343,344,5,29,0,0,344,346,3,14,7,0,345,
        337,1,0,0,0,345,343,1,0,0,0,346,349,1,0,0,0,347,345,1,0,0,0,347,
        348,1,0,0,0,348,29,1,0,0,0,349,347,1,0,0,0,350,353,7,2,0,0,351,354,
        3,32,16,0,352,354,3,30,15,0,353,351,1,0,0,0,353,352,1,0,0,0,354,
        31,1,0,0,0,355,360,5,41,0,0,356,360,5,33,0,0,357,360,5,39,0,0,358,
        360,3,34,17,0,359,355,1,0,0,0,359,356,1,0,0,0,359,357,1,0,0,0,359,
        358,1,0,0,0,360,362,1,0,0,0,361,363,3,38,19,0,362,361,1,0,0,0,362,
        363,1,0,0,0,363,367,1,0,0,0,364,366,3,36,18,0,365,364,1,0,0,0,366,
        369,1,0,0,0,367,365,1,0,0,0,367,368,1,0,0,0,368,371,1,0,0,0,369,
        367,1,0,0,0,370,372,5,34,0,0,371,370,1,0,0,0,371,372,1,0,0,0,372,
        405,1,0,0,0,373,397,5,13,0,0,374,376,5,32,0,0,375,377,3,16,8,0,376,
        375,1,0,0,0,376,377,1,0,0,0,377,378,1,0,0,0,378,381,5,14,0,0,379,
        382,3,32,16,0,380,382,3,30,15,0,381,379,1,0,0,0,381,380,1,0,0,0,
        382,398,1,0,0,0,383,384,3,28,14,0,384,395,5,14,0,0,385,396,3,32,
        16,0,386,388,3,36,18,0,387,386,1,0,0,0,388,391,1,0,0,0,389,387,1,
        0,0,0,389,390,1,0,0,0,390,393,1,0,0,0,391,389,1,0,0,0,392,394,5,
        34,0,0,393,392,1,0,0,0,393,394,1,0,0,0,394,396,1,0,0,0,395,385,1,
        0,0,0,395,389,1,0,0,0,396,398,1,0,0,0,397,374,1,0,0,0,397,383,1,
        0,0,0,398,405,1,0,0,0,399,402,5,36,0,0,400,403,3,32,16,0,401,403,
        3,30,15,0,402,400,1,0,0,0,402,401,1,0,0,0,403,405,1,0,0,0,404,359,
        1,0,0,0,404,373,1,0,0,0,404,399,1,0,0,0,405,33,1,0,0,0,406,407,5,
        30,0,0,407,408,7,3,0,0,408,35,1,0,0,0,409,410,5,4,0,0,410,412,5,
        41,0,0,411,413,3,38,19,0,412,411,1,0,0,0,412,413,1,0,0,0,413,423,
        1,0,0,0,414,416,5,16,0,0,415,417,3,28,14,0,416,415,1,0,0,0,416,417,
        1,0,0,0,417,418,1,0,0,0,418,420,5,17,0,0,419,421,3,22,11,0,420,419,
        1,0,0,0,420,421,1,0,0,0,421,423,1,0,0,0,422,409,1,0,0,0,422,414,
        1,0,0,0,423,37,1,0,0,0,424,433,5,13,0,0,425,430,3,28,14,0,426,427,
        5,12,0,0,427,429,3,28,14,0,428,426,1,0,0,0,429,432,1,0,0,0,430,428,
        1,0,0,0,430,431,1,0,0,0,431,434,1,0,0,0,432,430,1,0,0,0,433,425,
        1,0,0,0,433,434,1,0,0,0,434,435,1,0,0,0,435,436,5,14,0,0,436,39,
        1,0,0,0,74,43,48,50,67,74,79,81,91,96,104,107,113,117,119,127,130,
        134,140,146,151,160,163,166,172,176,179,184,189,194,198,204,211,
        222,241,245,249,255,260,270,273,278,286,292,296,298,302,306,313,
        320,322,326,337,341,345,347,353,359,362,367,371,376,381,389,393,
        395,397,402,404,412,416,420,422,430,433
    ]

class FriendTJParser ( Driver ):

    grammarFileName = "FriendTJ.g4"

    literalNames = [ "<INVALID>", "';'", "'import'", "'static'", "'.'", 
                     "'*'", "'class'", "'extends'", "'{'", "'}'", "'final'", 
                     "'@'", "','", "'('", "')'", "'void'", "'['", "']'", 
                     "'='", "'if'", "'else'", "'while'", "'do'", "'for'", 
                     "'return'", "'break'", "'continue'", "'?'", "':'", 
                     "'instanceof'", "'new'", "<INVALID>", "<INVALID>", 
                     "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                     "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                     "<INVALID>", "<INVALID>", "<INVALID>", "'/*'" ]

    symbolicNames = [ "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "<INVALID>", 
                      "<INVALID>", "<INVALID>", "<INVALID>", "ACCESS", "PRIMITIVE", 
                      "SELF", "STEP", "SIGN", "NOT", "INFIX", "COMPOUND", 
                      "LITERAL", "FOREIGN", "ID", "SPACE", "COMMENT", "OPEN_COMMENT", 
                      "OTHER" ]

    RULE_program = 0
    RULE_importStatic = 1
    RULE_classDeclaration = 2
    RULE_modifier = 3
    RULE_member = 4
    RULE_method = 5
    RULE_parameter = 6
    RULE_typeName = 7
    RULE_dimensions = 8
    RULE_declarator = 9
    RULE_initial = 10
    RULE_arrayLiteral = 11
    RULE_statement = 12
    RULE_simple = 13
    RULE_expression = 14
    RULE_signed = 15
    RULE_operand = 16
    RULE_creation = 17
    RULE_suffix = 18
    RULE_arguments = 19

    ruleNames =  [ "program", "importStatic", "classDeclaration", "modifier", 
                   "member", "method", "parameter", "typeName", "dimensions", 
                   "declarator", "initial", "arrayLiteral", "statement", 
                   "simple", "expression", "signed", "operand", "creation", 
                   "suffix", "arguments" ]

    EOF = -1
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
    ACCESS=31
    PRIMITIVE=32
    SELF=33
    STEP=34
    SIGN=35
    NOT=36
    INFIX=37
    COMPOUND=38
    LITERAL=39
    FOREIGN=40
    ID=41
    SPACE=42
    COMMENT=43
    OPEN_COMMENT=44
    OTHER=45

    def program(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 43
        _la = self.kind
        while _la==2:
            state = 40
            children.append(self.importStatic(depth + 1))
            state = 45
            _la = self.kind
        state = 50
        _la = self.kind
        while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2147486794) != 0):
            state = 48
            token = self.kind
            if token in [3, 6, 10, 11, 31]:
                state = 46
                children.append(self.classDeclaration(depth + 1))
                pass
            elif token in [1]:
                state = 47
                if self.kind != 1: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            else:
                self.fail()
            state = 52
            _la = self.kind
        state = 53
        if self.kind != FriendTJParser.EOF: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        return self.builder.program(children)

    def importStatic(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 55
        if self.kind != 2: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 56
        if self.kind != 3: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 57
        if self.kind != 41: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 58
        if self.kind != 4: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 59
        if self.kind != 41: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 60
        if self.kind != 4: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 61
        if self.kind != 5: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 62
        if self.kind != 1: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        return self.builder.importStatic(children)

    def classDeclaration(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 67
        _la = self.kind
        while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2147486728) != 0):
            state = 64
            children.append(self.modifier(depth + 1))
            state = 69
            _la = self.kind
        state = 70
        if self.kind != 6: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 71
        if self.kind != 41: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 74
        _la = self.kind
        if _la==7:
            state = 72
            if self.kind != 7: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 73
            if self.kind != 41: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 76
        if self.kind != 8: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 81
        _la = self.kind
        while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2205465742346) != 0):
            state = 79
            token = self.kind
            if token in [3, 10, 11, 15, 31, 32, 41]:
                state = 77
                children.append(self.member(depth + 1))
                pass
            elif token in [1]:
                state = 78
                if self.kind != 1: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            else:
                self.fail()
            state = 83
            _la = self.kind
        state = 84
        if self.kind != 9: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        return self.builder.classDeclaration(children)

    def modifier(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 91
        token = self.kind
        if token in [31]:
            state = 86
            if self.kind != 31: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [3]:
            state = 87
            if self.kind != 3: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [10]:
            state = 88
            if self.kind != 10: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [11]:
            state = 89
            if self.kind != 11: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 90
            if self.kind != 41: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        else:
            self.fail()
        return self.builder.modifier(children)

    def member(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 96
        _la = self.kind
        while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2147486728) != 0):
            state = 93
            children.append(self.modifier(depth + 1))
            state = 98
            _la = self.kind
        state = 99
        children.append(self.typeName(depth + 1))
        state = 119
        token = self.kind
        if token in [13]:
            state = 100
            children.append(self.method(depth + 1))
            pass
        elif token in [41]:
            state = 101
            if self.kind != 41: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 117
            token = self.kind
            if token in [13]:
                state = 102
                children.append(self.method(depth + 1))
                pass
            elif token in [1, 12, 16, 18]:
                state = 104
                _la = self.kind
                if _la==16:
                    state = 103
                    children.append(self.dimensions(depth + 1))
                state = 107
                _la = self.kind
                if _la==18:
                    state = 106
                    children.append(self.initial(depth + 1))
                state = 113
                _la = self.kind
                while _la==12:
                    state = 109
                    if self.kind != 12: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    state = 110
                    children.append(self.declarator(depth + 1))
                    state = 115
                    _la = self.kind
                state = 116
                if self.kind != 1: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            else:
                self.fail()
            pass
        else:
            self.fail()
        return self.builder.member(children)

    def method(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 121
        if self.kind != 13: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 130
        _la = self.kind
        if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2203318256640) != 0):
            state = 122
            children.append(self.parameter(depth + 1))
            state = 127
            _la = self.kind
            while _la==12:
                state = 123
                if self.kind != 12: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 124
                children.append(self.parameter(depth + 1))
                state = 129
                _la = self.kind
        state = 132
        if self.kind != 14: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 134
        _la = self.kind
        if _la==16:
            state = 133
            children.append(self.dimensions(depth + 1))
        state = 136
        if self.kind != 8: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 140
        _la = self.kind
        while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2780050236674) != 0):
            state = 137
            children.append(self.statement(depth + 1))
            state = 142
            _la = self.kind
        state = 143
        if self.kind != 9: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        return self.builder.method(children)

    def parameter(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 146
        _la = self.kind
        if _la==10:
            state = 145
            if self.kind != 10: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 148
        children.append(self.typeName(depth + 1))
        state = 149
        if self.kind != 41: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 151
        _la = self.kind
        if _la==16:
            state = 150
            children.append(self.dimensions(depth + 1))
        return self.builder.parameter(children)

    def typeName(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 163
        token = self.kind
        if token in [32]:
            state = 153
            if self.kind != 32: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [15]:
            state = 154
            if self.kind != 15: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [41]:
            state = 155
            if self.kind != 41: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 160
            _la = self.kind
            while _la==4:
                state = 156
                if self.kind != 4: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 157
                if self.kind != 41: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 162
                _la = self.kind
            pass
        else:
            self.fail()
        state = 166
        _la = self.kind
        if _la==16:
            state = 165
            children.append(self.dimensions(depth + 1))
        return self.builder.typeName(children)

    def dimensions(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 170 
        _la = self.kind
        while True:
            state = 168
            if self.kind != 16: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 169
            if self.kind != 17: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 172 
            _la = self.kind
            if not (_la==16):
                break
        return self.builder.dimensions(children)

    def declarator(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 174
        if self.kind != 41: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 176
        _la = self.kind
        if _la==16:
            state = 175
            children.append(self.dimensions(depth + 1))
        state = 179
        _la = self.kind
        if _la==18:
            state = 178
            children.append(self.initial(depth + 1))
        return self.builder.declarator(children)

    def initial(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 181
        if self.kind != 18: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 184
        token = self.kind
        if token in [13, 30, 33, 34, 35, 36, 39, 41]:
            state = 182
            children.append(self.expression(depth + 1))
            pass
        elif token in [8]:
            state = 183
            children.append(self.arrayLiteral(depth + 1))
            pass
        else:
            self.fail()
        return self.builder.initial(children)

    def arrayLiteral(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 186
        if self.kind != 8: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 189
        token = self.kind
        if token in [13, 30, 33, 34, 35, 36, 39, 41]:
            state = 187
            children.append(self.expression(depth + 1))
            pass
        elif token in [8]:
            state = 188
            children.append(self.arrayLiteral(depth + 1))
            pass
        elif token in [9, 12]:
            pass
        else:
            pass
        state = 198
        _la = self.kind
        while _la==12:
            state = 191
            if self.kind != 12: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 194
            token = self.kind
            if token in [13, 30, 33, 34, 35, 36, 39, 41]:
                state = 192
                children.append(self.expression(depth + 1))
                pass
            elif token in [8]:
                state = 193
                children.append(self.arrayLiteral(depth + 1))
                pass
            elif token in [9, 12]:
                pass
            else:
                pass
            state = 200
            _la = self.kind
        state = 201
        if self.kind != 9: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        return self.builder.arrayLiteral(children)

    def statement(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 260
        token = self.kind
        if token in [1, 10, 13, 30, 32, 33, 34, 39, 41]:
            state = 204
            _la = self.kind
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2779917591552) != 0):
                state = 203
                children.append(self.simple(depth + 1))
            state = 206
            if self.kind != 1: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [8]:
            state = 207
            if self.kind != 8: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 211
            _la = self.kind
            while (((_la) & ~0x3f) == 0 and ((1 << _la) & 2780050236674) != 0):
                state = 208
                children.append(self.statement(depth + 1))
                state = 213
                _la = self.kind
            state = 214
            if self.kind != 9: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [19]:
            state = 215
            if self.kind != 19: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 216
            if self.kind != 13: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 217
            children.append(self.expression(depth + 1))
            state = 218
            if self.kind != 14: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 219
            children.append(self.statement(depth + 1))
            state = 222
            la_ = self.predict_else()
            if la_ == 1:
                state = 220
                if self.kind != 20: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 221
                children.append(self.statement(depth + 1))
            pass
        elif token in [21]:
            state = 224
            if self.kind != 21: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 225
            if self.kind != 13: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 226
            children.append(self.expression(depth + 1))
            state = 227
            if self.kind != 14: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 228
            children.append(self.statement(depth + 1))
            pass
        elif token in [22]:
            state = 230
            if self.kind != 22: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 231
            children.append(self.statement(depth + 1))
            state = 232
            if self.kind != 21: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 233
            if self.kind != 13: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 234
            children.append(self.expression(depth + 1))
            state = 235
            if self.kind != 14: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 236
            if self.kind != 1: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [23]:
            state = 238
            if self.kind != 23: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 239
            if self.kind != 13: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 241
            _la = self.kind
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2779917591552) != 0):
                state = 240
                children.append(self.simple(depth + 1))
            state = 243
            if self.kind != 1: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 245
            _la = self.kind
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2878701838336) != 0):
                state = 244
                children.append(self.expression(depth + 1))
            state = 247
            if self.kind != 1: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 249
            _la = self.kind
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2779917591552) != 0):
                state = 248
                children.append(self.simple(depth + 1))
            state = 251
            if self.kind != 14: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 252
            children.append(self.statement(depth + 1))
            pass
        elif token in [24]:
            state = 253
            if self.kind != 24: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 255
            _la = self.kind
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2878701838336) != 0):
                state = 254
                children.append(self.expression(depth + 1))
            state = 257
            if self.kind != 1: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [25, 26]:
            state = 258
            _la = self.kind
            if not(_la==25 or _la==26):
                self.fail()
            else:
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 259
            if self.kind != 1: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        else:
            self.fail()
        return self.builder.statement(children)

    def simple(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 322
        token = self.kind
        if token in [13, 30, 33, 39, 41]:
            state = 270
            token = self.kind
            if token in [41]:
                state = 262
                if self.kind != 41: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            elif token in [33]:
                state = 263
                if self.kind != 33: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            elif token in [39]:
                state = 264
                if self.kind != 39: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            elif token in [30]:
                state = 265
                children.append(self.creation(depth + 1))
                pass
            elif token in [13]:
                state = 266
                if self.kind != 13: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 267
                children.append(self.expression(depth + 1))
                state = 268
                if self.kind != 14: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            else:
                self.fail()
            state = 273
            _la = self.kind
            if _la==13:
                state = 272
                children.append(self.arguments(depth + 1))
            state = 278
            _la = self.kind
            while _la==4 or _la==16:
                state = 275
                children.append(self.suffix(depth + 1))
                state = 280
                _la = self.kind
            state = 298
            token = self.kind
            if token in [41]:
                state = 281
                children.append(self.declarator(depth + 1))
                state = 286
                _la = self.kind
                while _la==12:
                    state = 282
                    if self.kind != 12: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    state = 283
                    children.append(self.declarator(depth + 1))
                    state = 288
                    _la = self.kind
                pass
            elif token in [1, 12, 14, 18, 34, 38]:
                state = 292
                token = self.kind
                if token in [18, 38]:
                    state = 289
                    _la = self.kind
                    if not(_la==18 or _la==38):
                        self.fail()
                    else:
                        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    state = 290
                    children.append(self.expression(depth + 1))
                    pass
                elif token in [34]:
                    state = 291
                    if self.kind != 34: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                elif token in [1, 12, 14]:
                    pass
                else:
                    pass
                state = 296
                _la = self.kind
                if _la==12:
                    state = 294
                    if self.kind != 12: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    state = 295
                    children.append(self.simple(depth + 1))
                pass
            else:
                self.fail()
            pass
        elif token in [10, 32]:
            state = 306
            token = self.kind
            if token in [32]:
                state = 300
                if self.kind != 32: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 302
                _la = self.kind
                if _la==16:
                    state = 301
                    children.append(self.dimensions(depth + 1))
                pass
            elif token in [10]:
                state = 304
                if self.kind != 10: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 305
                children.append(self.typeName(depth + 1))
                pass
            else:
                self.fail()
            state = 308
            children.append(self.declarator(depth + 1))
            state = 313
            _la = self.kind
            while _la==12:
                state = 309
                if self.kind != 12: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 310
                children.append(self.declarator(depth + 1))
                state = 315
                _la = self.kind
            pass
        elif token in [34]:
            state = 316
            if self.kind != 34: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 317
            children.append(self.operand(depth + 1))
            state = 320
            _la = self.kind
            if _la==12:
                state = 318
                if self.kind != 12: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 319
                children.append(self.simple(depth + 1))
            pass
        else:
            self.fail()
        return self.builder.simple(children)

    def expression(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 326
        token = self.kind
        if token in [13, 30, 33, 36, 39, 41]:
            state = 324
            children.append(self.operand(depth + 1))
            pass
        elif token in [34, 35]:
            state = 325
            children.append(self.signed(depth + 1))
            pass
        else:
            self.fail()
        state = 347
        _la = self.kind
        while (((_la) & ~0x3f) == 0 and ((1 << _la) & 447347949600) != 0):
            state = 345
            token = self.kind
            if token in [5, 18, 27, 35, 37, 38]:
                state = 337
                token = self.kind
                if token in [37]:
                    state = 328
                    if self.kind != 37: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                elif token in [5]:
                    state = 329
                    if self.kind != 5: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                elif token in [35]:
                    state = 330
                    if self.kind != 35: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                elif token in [18]:
                    state = 331
                    if self.kind != 18: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                elif token in [38]:
                    state = 332
                    if self.kind != 38: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                elif token in [27]:
                    state = 333
                    if self.kind != 27: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    state = 334
                    children.append(self.expression(depth + 1))
                    state = 335
                    if self.kind != 28: self.fail()
                    children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                else:
                    self.fail()
                state = 341
                token = self.kind
                if token in [13, 30, 33, 36, 39, 41]:
                    state = 339
                    children.append(self.operand(depth + 1))
                    pass
                elif token in [34, 35]:
                    state = 340
                    children.append(self.signed(depth + 1))
                    pass
                else:
                    self.fail()
                pass
            elif token in [29]:
                state = 343
                if self.kind != 29: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 344
                children.append(self.typeName(depth + 1))
                pass
            else:
                self.fail()
            state = 349
            _la = self.kind
        return self.builder.expression(children)

    def signed(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 350
        _la = self.kind
        if not(_la==34 or _la==35):
            self.fail()
        else:
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 353
        token = self.kind
        if token in [13, 30, 33, 36, 39, 41]:
            state = 351
            children.append(self.operand(depth + 1))
            pass
        elif token in [34, 35]:
            state = 352
            children.append(self.signed(depth + 1))
            pass
        else:
            self.fail()
        return self.builder.signed(children)

    def operand(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 404
        token = self.kind
        if token in [30, 33, 39, 41]:
            state = 359
            token = self.kind
            if token in [41]:
                state = 355
                if self.kind != 41: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            elif token in [33]:
                state = 356
                if self.kind != 33: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            elif token in [39]:
                state = 357
                if self.kind != 39: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                pass
            elif token in [30]:
                state = 358
                children.append(self.creation(depth + 1))
                pass
            else:
                self.fail()
            state = 362
            _la = self.kind
            if _la==13:
                state = 361
                children.append(self.arguments(depth + 1))
            state = 367
            _la = self.kind
            while _la==4 or _la==16:
                state = 364
                children.append(self.suffix(depth + 1))
                state = 369
                _la = self.kind
            state = 371
            _la = self.kind
            if _la==34:
                state = 370
                if self.kind != 34: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            pass
        elif token in [13]:
            state = 373
            if self.kind != 13: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 397
            token = self.kind
            if token in [32]:
                state = 374
                if self.kind != 32: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 376
                _la = self.kind
                if _la==16:
                    state = 375
                    children.append(self.dimensions(depth + 1))
                state = 378
                if self.kind != 14: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 381
                token = self.kind
                if token in [13, 30, 33, 36, 39, 41]:
                    state = 379
                    children.append(self.operand(depth + 1))
                    pass
                elif token in [34, 35]:
                    state = 380
                    children.append(self.signed(depth + 1))
                    pass
                else:
                    self.fail()
                pass
            elif token in [13, 30, 33, 34, 35, 36, 39, 41]:
                state = 383
                children.append(self.expression(depth + 1))
                state = 384
                if self.kind != 14: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 395
                token = self.kind
                if token in [13, 30, 33, 36, 39, 41]:
                    state = 385
                    children.append(self.operand(depth + 1))
                    pass
                elif token in [1, 4, 5, 9, 12, 14, 16, 17, 18, 27, 28, 29, 34, 35, 37, 38]:
                    state = 389
                    _la = self.kind
                    while _la==4 or _la==16:
                        state = 386
                        children.append(self.suffix(depth + 1))
                        state = 391
                        _la = self.kind
                    state = 393
                    _la = self.kind
                    if _la==34:
                        state = 392
                        if self.kind != 34: self.fail()
                        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                    pass
                else:
                    self.fail()
                pass
            else:
                self.fail()
            pass
        elif token in [36]:
            state = 399
            if self.kind != 36: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 402
            token = self.kind
            if token in [13, 30, 33, 36, 39, 41]:
                state = 400
                children.append(self.operand(depth + 1))
                pass
            elif token in [34, 35]:
                state = 401
                children.append(self.signed(depth + 1))
                pass
            else:
                self.fail()
            pass
        else:
            self.fail()
        return self.builder.operand(children)

    def creation(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 406
        if self.kind != 30: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 407
        _la = self.kind
        if not(_la==32 or _la==41):
            self.fail()
        else:
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        return self.builder.creation(children)

    def suffix(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 422
        token = self.kind
        if token in [4]:
            state = 409
            if self.kind != 4: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 410
            if self.kind != 41: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 412
            _la = self.kind
            if _la==13:
                state = 411
                children.append(self.arguments(depth + 1))
            pass
        elif token in [16]:
            state = 414
            if self.kind != 16: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 416
            _la = self.kind
            if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2878701838336) != 0):
                state = 415
                children.append(self.expression(depth + 1))
            state = 418
            if self.kind != 17: self.fail()
            children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
            state = 420
            _la = self.kind
            if _la==8:
                state = 419
                children.append(self.arrayLiteral(depth + 1))
            pass
        else:
            self.fail()
        return self.builder.suffix(children)

    def arguments(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
        state = 424
        if self.kind != 13: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        state = 433
        _la = self.kind
        if (((_la) & ~0x3f) == 0 and ((1 << _la) & 2878701838336) != 0):
            state = 425
            children.append(self.expression(depth + 1))
            state = 430
            _la = self.kind
            while _la==12:
                state = 426
                if self.kind != 12: self.fail()
                children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
                state = 427
                children.append(self.expression(depth + 1))
                state = 432
                _la = self.kind
        state = 435
        if self.kind != 14: self.fail()
        children.append(self.leaf); self.kind, self.leaf = next(self.tokens)
        return self.builder.arguments(children)

