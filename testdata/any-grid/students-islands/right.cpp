// Counting islands: each one that is found is sunk.
#include <iostream>
using namespace std;

int rows, cols, land[50][50];

void sink(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || !land[row][col]) return;
    land[row][col] = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) sink(row + down, col + right);
}

int main() {
    while (cin >> cols >> rows && cols > 0) {
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) cin >> land[row][col];
        int islands = 0;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) islands += land[row][col], sink(row, col);
        cout << islands << "\n";
    }
}
