// The floor: what it costs to start and end a program that uses no C++ library.
int main() {}
