from ghinho.cli import main

main()
